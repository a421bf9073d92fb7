// A pane's messages, kept in step with the feed. The secret card in play is pinned beneath them.

import { find } from "./dom.js";

/** @import { Message, Update } from "./api.js" */

const CONTROLS = "[data-control]";
/** Within this many pixels of the end, the reader is taken to be following along. */
const SLACK = 60;

export class Log {
  /** @type {Map<number, HTMLElement>} */
  #shown = new Map();
  #lastControl = "";
  #list;
  #pinned;
  #scroller;
  #render;

  /**
   * @param {HTMLElement} pane
   * @param {(message: Message) => HTMLElement} render
   */
  constructor(pane, render) {
    this.#list = find(".log", pane);
    this.#pinned = find(".pinned", pane);
    this.#scroller = find(".scroller", pane);
    this.#render = render;
  }

  /** The style sheet makes the end the origin, so the browser itself stays there as sizes change. */
  showNewest() {
    this.#scroller.scrollTop = 0;
  }

  /**
   * @param {Update} update May name other panes' messages too.
   * @param {Message[]} changed This pane's.
   */
  update({ order, card, liveControls }, changed) {
    const isFollowing = this.#scroller.scrollTop > -SLACK;
    const restoreFocus = this.#noteFocus();
    for (const message of changed) {
      const article = this.#render(message);
      this.#shown.get(message.id)?.replaceWith(article);
      this.#shown.set(message.id, article);
    }
    const wanted = new Set(order);
    for (const [id, article] of this.#shown) {
      markControls(article, liveControls[id] ?? []);
      if (wanted.has(id)) continue;
      article.remove();
      this.#shown.delete(id);
    }
    this.#arrange(this.#pinned, card === null ? [] : [card]);
    this.#arrange(this.#list, order.filter((id) => id !== card));
    restoreFocus();
    if (isFollowing && changed.length > 0) this.showNewest();
  }

  /**
   * @param {HTMLElement} parent
   * @param {number[]} order
   */
  #arrange(parent, order) {
    const articles = order.flatMap((id) => this.#shown.get(id) ?? []);
    articles.forEach((article, index) => {
      const there = parent.children.item(index);
      if (there !== article) parent.insertBefore(article, there);
      article.classList.toggle("follows", articles[index - 1]?.dataset["voice"] === article.dataset["voice"]);
    });
  }

  /**
   * Pressing a button often redraws its message or deals the next card, which must not cost a
   * keyboard its place. While that button is gone the message itself holds the focus, so that Enter
   * presses nothing else.
   * @returns {() => void} Gives the focus back.
   */
  #noteFocus() {
    const focused = document.activeElement;
    const [id, old] = [...this.#shown].find(([, article]) => article.contains(focused)) ?? [];
    if (id === undefined || !focused) return () => {};
    if (focused !== old) this.#lastControl = nameOf(focused);
    const wasPinned = this.#pinned.contains(focused);
    return () => {
      if (document.activeElement === focused) return;
      const article = (wasPinned && this.#pinned.querySelector("article")) || this.#shown.get(id);
      const controls = [...(article?.querySelectorAll(`${CONTROLS}:not(.dead)`) ?? [])];
      const heir = controls.find((control) => nameOf(control) === this.#lastControl);
      (heir instanceof HTMLElement ? heir : (article ?? this.#scroller)).focus({ preventScroll: true });
    };
  }
}

/**
 * A dead control leaves the tab order. As on Discord, a click on it is answered with what to do.
 * @param {HTMLElement} article
 * @param {string[]} live
 */
function markControls(article, live) {
  for (const control of article.querySelectorAll(CONTROLS)) {
    const isDead = control.classList.toggle("dead", !live.includes(control.getAttribute("data-control") ?? ""));
    control.setAttribute("tabindex", isDead ? "-1" : "0");
  }
}

/**
 * A label, less any setting that it shows, as in "Mode: Teams".
 * @param {Element} control
 * @returns {string}
 */
function nameOf(control) {
  return control.textContent?.split(":")[0] ?? "";
}

// A pane's messages: keeps them in step with the feed, and the newest in view.

import { find } from "./dom.js";

/** @import { Message } from "./api.js" */

const CONTROLS = "button:not(.choice), summary";
/** Within this many pixels of the end, the reader is taken to be following along. */
const SLACK = 60;

export class Log {
  /** @type {Map<number, HTMLElement>} */
  #shown = new Map();
  #isFollowing = true;
  #lastControl = "";
  #list;
  #scroller;
  #render;

  /**
   * @param {HTMLElement} pane
   * @param {(message: Message) => HTMLElement} render
   */
  constructor(pane, render) {
    this.#list = find(".log", pane);
    this.#render = render;
    const scroller = (this.#scroller = find(".scroller", pane));

    // Only scrolling up stops the following: a picture that loads also leaves the end out of view.
    let top = 0;
    scroller.onscroll = () => {
      const isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < SLACK;
      this.#isFollowing = isAtEnd || (this.#isFollowing && scroller.scrollTop >= top);
      top = scroller.scrollTop;
    };
    const sizes = new ResizeObserver(() => this.#follow());
    sizes.observe(scroller);
    sizes.observe(this.#list);
  }

  showNewest() {
    this.#isFollowing = true;
    this.#follow();
  }

  /**
   * @param {number[]} order May name other panes' messages too.
   * @param {Message[]} changed This pane's.
   */
  update(order, changed) {
    const restoreFocus = this.#noteFocus();
    for (const message of changed) {
      const article = this.#render(message);
      const old = this.#shown.get(message.id);
      if (old) keepPicture(old, article);
      old?.replaceWith(article);
      this.#shown.set(message.id, article);
    }
    const wanted = new Set(order);
    for (const [id, article] of this.#shown) {
      if (wanted.has(id)) continue;
      article.remove();
      this.#shown.delete(id);
    }
    const articles = order.flatMap((id) => this.#shown.get(id) ?? []);
    articles.forEach((article, index) => {
      const there = this.#list.children.item(index);
      if (there !== article) this.#list.insertBefore(article, there);
      article.classList.toggle("follows", articles[index - 1]?.dataset["voice"] === article.dataset["voice"]);
    });
    restoreFocus();
    this.#follow();
  }

  #follow() {
    if (this.#isFollowing && this.#shown.size > 0) this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  /**
   * Pressing a button often redraws its message, which must not cost a keyboard its place. While
   * that button is gone the message itself holds the focus, so that Enter presses nothing else.
   * @returns {() => void} Gives the focus back.
   */
  #noteFocus() {
    const focused = document.activeElement;
    const [id, old] = [...this.#shown].find(([, article]) => article.contains(focused)) ?? [];
    if (id === undefined || !focused) return () => {};
    if (focused !== old) this.#lastControl = nameOf(focused);
    return () => {
      if (document.activeElement === focused) return;
      const article = this.#shown.get(id);
      const heir = [...(article?.querySelectorAll(CONTROLS) ?? [])].find((it) => nameOf(it) === this.#lastControl);
      (heir instanceof HTMLElement ? heir : (article ?? this.#scroller)).focus({ preventScroll: true });
    };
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

/**
 * A board that is redrawn keeps the old one on show until the new one has loaded.
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function keepPicture(old, fresh) {
  const [before, after] = [old, fresh].map((article) => article.querySelector(".picture"));
  if (!(before instanceof HTMLImageElement && after instanceof HTMLImageElement)) return;
  after.replaceWith(Object.assign(before, { src: after.src, alt: after.alt }));
}

// The box under a pane, for chat and slash commands.

import { commandIn, complete, needsFile } from "./completion.js";
import { make, wordsOf } from "./dom.js";

/**
 * @import { Command } from "./api.js"
 * @import { Completion, Offer, ValuesOf } from "./completion.js"
 */

/**
 * @typedef {object} TableAccess What a composer needs of the table.
 * @property {() => Command[]} commands
 * @property {ValuesOf} valuesOf
 * @property {(line: string, file?: File) => Promise<void>} send
 */

/** @type {Completion} */
const NOTHING = { caption: "", offers: [] };

export class Composer {
  #input = make("input", { autocomplete: "off", enterKeyHint: "send", role: "combobox", ariaAutoComplete: "list" });
  #picker = make("input", { type: "file", accept: ".csv,.tsv,.txt,text/*", hidden: true });
  #caption = make("p");
  #list = make("ul", { role: "listbox", tabIndex: -1 });
  #popup = make("div", { className: "offers", hidden: true }, this.#caption, this.#list);
  #trouble = make("p", { className: "trouble", role: "alert" });
  /** @type {Offer[]} */
  #offers = [];
  /** The offer that the arrow keys have reached, or -1. */
  #chosen = -1;
  #table;

  /**
   * @param {HTMLElement} pane
   * @param {TableAccess} table
   */
  constructor(pane, table) {
    this.#table = table;
    const send = make("button", { className: "button primary" });
    send.dataset["say"] = "page-send";
    const box = make("div", { className: "box" }, this.#input, send);
    const form = make("form", { className: "composer" }, this.#popup, this.#trouble, box, this.#picker);
    pane.append(form);

    this.#list.dataset["label"] = "page-suggestions";
    this.#list.id = `${pane.id}-offers`;
    this.#input.setAttribute("aria-controls", this.#list.id);
    this.#input.oninput = () => this.#suggest();
    this.#input.onblur = () => this.#offer(NOTHING);
    this.#input.onkeydown = (event) => this.#steer(event);
    // A click on an offer must not take the focus from the box.
    this.#popup.onmousedown = (event) => event.preventDefault();
    this.#picker.onchange = () => this.#send(this.#picker.files?.[0]);
    form.onsubmit = (event) => {
      event.preventDefault();
      if (needsFile(commandIn(this.#input.value, table.commands()))) this.#picker.click();
      else this.#send();
    };
    this.#offer(NOTHING);
  }

  /** @param {string} prompt */
  label(prompt) {
    this.#input.placeholder = prompt;
    this.#input.ariaLabel = prompt;
  }

  focus() {
    this.#input.focus();
  }

  /** @param {unknown} error */
  complain(error) {
    this.#trouble.textContent = wordsOf(error);
  }

  calm() {
    this.#trouble.textContent = "";
  }

  /** Drops the draft, which may be a clue that the next seat must not see or send. */
  clear() {
    this.#input.value = this.#picker.value = "";
    this.#offer(NOTHING);
    this.calm();
  }

  /**
   * The box is free for the next guess at once, and gets a refused line back.
   * @param {File} [file]
   */
  async #send(file) {
    const line = this.#input.value;
    if (line.trim() === "") return;
    this.clear();
    try {
      await this.#table.send(line, file);
    } catch (error) {
      this.#input.value = line + this.#input.value;
      this.complain(error);
    }
  }

  async #suggest() {
    this.calm();
    const line = this.#input.value;
    const completion = await complete(line, this.#table.commands(), this.#table.valuesOf).catch(() => NOTHING);
    if (this.#input.value === line) this.#offer(completion);
  }

  /** @param {Completion} completion */
  #offer({ caption, offers }) {
    this.#offers = offers;
    this.#caption.textContent = caption;
    this.#popup.hidden = caption === "";
    this.#input.ariaExpanded = String(offers.length > 0);
    const items = offers.map((offer, index) =>
      make(
        "li",
        { id: `${this.#list.id}-${index}`, role: "option", onclick: () => this.#accept(offer) },
        make("strong", {}, offer.label),
        make("span", {}, offer.about),
      ),
    );
    this.#list.replaceChildren(...items);
    this.#choose(-1);
  }

  /** @param {number} chosen */
  #choose(chosen) {
    this.#chosen = chosen;
    const items = [...this.#list.children];
    items.forEach((item, index) => item.setAttribute("aria-selected", String(index === chosen)));
    this.#input.setAttribute("aria-activedescendant", items[chosen]?.id ?? "");
    items[chosen]?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Offer} offer */
  #accept(offer) {
    this.#input.value = offer.line;
    this.#suggest();
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    if (event.key === "Escape") this.#offer(NOTHING);
    const [first] = this.#offers;
    if (!first || event.isComposing) return;
    const count = this.#offers.length;
    const chosen = this.#offers[this.#chosen];
    const isUnfinished = !commandIn(this.#input.value, this.#table.commands());
    if (event.key === "ArrowDown") this.#choose((this.#chosen + 1) % count);
    else if (event.key === "ArrowUp") this.#choose((Math.max(this.#chosen, 0) + count - 1) % count);
    else if (event.key === "Tab" && !event.shiftKey) this.#accept(chosen ?? first);
    else if (event.key === "Enter" && (chosen || isUnfinished)) this.#accept(chosen ?? first);
    else return;
    event.preventDefault();
  }
}

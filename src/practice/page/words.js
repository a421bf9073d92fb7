// The page's own words, which the program takes from its Fluent file.

import { make } from "./dom.js";

/** @type {Record<string, string>} */
let words = {};

/**
 * Empty until the words have arrived.
 * @param {string} id
 * @param {Record<string, string | number>} values
 * @returns {string}
 */
export function say(id, values = {}) {
  return (words[id] ?? "").replace(/\{(\w+)\}/gu, (_, name) => String(values[name]));
}

/**
 * Fills in each element that names a message: `data-say` for its text, `data-label` for what a
 * screen reader calls it, and `data-title` for its tooltip.
 * @param {Record<string, string>} fresh
 */
export function setWords(fresh) {
  words = fresh;
  document.documentElement.lang = say("page-locale");
  document.title = say("page-title");
  for (const element of document.querySelectorAll("[data-say], [data-label]")) {
    const [text, label, title] = ["say", "label", "title"].map((use) => element.getAttribute(`data-${use}`));
    if (text) element.replaceChildren(...withCode(say(text)));
    if (label) element.ariaLabel = say(label);
    if (title) element.setAttribute("title", say(title));
  }
}

/**
 * @param {string} text
 * @returns {(Node | string)[]}
 */
function withCode(text) {
  return text.split("`").map((part, index) => (index % 2 === 1 ? make("code", {}, part) : part));
}

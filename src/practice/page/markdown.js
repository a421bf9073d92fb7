// The part of Discord's Markdown that the bot writes, as DOM nodes.

import { make } from "./dom.js";
import { say } from "./words.js";

/** @typedef {(id: number) => string} NameOf */

const BLOCK = /^(#{1,3}|-#|>|-) (.*)$/u;
const INLINE =
  /\\(?<escaped>[^\p{L}\p{N}\s])|`(?<code>[^`]+)`|<(?<sigil>[@#])(?<id>\d+)>|(?<fence>\*\*|~~|\*|_)(?<inner>(?:\\.|[^\\])+?)\k<fence>/gu;

/** @type {Record<string, string>} */
const BLOCKS = { "#": "headline", "##": "heading", "###": "heading", "-#": "small", ">": "quote", "-": "item" };
/** @type {Record<string, "strong" | "s">} */
const FENCES = { "**": "strong", "~~": "s" };

/**
 * @param {string} text
 * @param {NameOf} nameOf
 * @returns {HTMLElement[]}
 */
export function markdown(text, nameOf) {
  return text.split("\n").map((line) => {
    const [, marker = "", rest = line] = BLOCK.exec(line) ?? [];
    return make("p", { className: BLOCKS[marker] ?? "" }, ...inline(rest, nameOf));
  });
}

/**
 * @param {string} text
 * @param {NameOf} nameOf
 * @returns {(Node | string)[]}
 */
function inline(text, nameOf) {
  const nodes = [];
  let done = 0;
  for (const match of text.matchAll(INLINE)) {
    nodes.push(text.slice(done, match.index), span(match.groups ?? {}, nameOf));
    done = match.index + match[0].length;
  }
  return [...nodes, text.slice(done)];
}

/**
 * @param {Record<string, string | undefined>} parts
 * @param {NameOf} nameOf
 * @returns {Node | string}
 */
function span({ escaped, code, sigil, id, fence = "", inner = "" }, nameOf) {
  if (escaped) return escaped;
  if (code) return make("code", {}, code);
  if (sigil) {
    const name = sigil === "@" ? nameOf(Number(id)) : say("page-channel-name");
    return make("bdi", { className: "mention" }, sigil, name);
  }
  return make(FENCES[fence] ?? "em", {}, ...inline(inner, nameOf));
}

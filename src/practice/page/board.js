// The board, which has a place of its own so that it pushes no message out of view.

import { find } from "./dom.js";

/** @import { Board } from "./api.js" */

/**
 * A browser keeps the old picture on show until the new one has loaded.
 * @param {Board | null} board
 */
export function showBoard(board) {
  const place = find("#board");
  place.hidden = find("#show-board").hidden = board === null;
  if (!board) return;
  place.classList.toggle("live", board.isLive);
  const picture = find("img", place);
  if (picture.getAttribute("src") !== board.url) picture.setAttribute("src", board.url);
  picture.setAttribute("alt", board.alt);
}

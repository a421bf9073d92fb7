// The row of seats, and the hint of what to do next.

import { find, make } from "./dom.js";

/** @import { Seat } from "./api.js" */

const COLOURS = 6;
const SHORTCUTS = 9;

/**
 * @param {number} id
 * @param {string} name
 * @returns {HTMLElement}
 */
export function avatar(id, name) {
  const [initial] = new Intl.Segmenter().segment(name);
  return make("span", { className: `avatar colour-${id % COLOURS}`, ariaHidden: "true" }, initial?.segment ?? "");
}

/**
 * @param {number} count
 * @returns {HTMLElement[]}
 */
export function unreadBadge(count) {
  const words = make("span", { className: "unseen" }, " unread");
  return count > 0 ? [make("span", { className: "badge" }, String(count), words)] : [];
}

/**
 * Buttons are kept from one call to the next, so that focus and a half-made click survive.
 * @param {Seat[]} seats
 * @param {number} mine
 * @param {(id: number) => void} take
 */
export function showSeats(seats, mine, take) {
  const row = find("#seats");
  while (row.children.length > seats.length) row.lastElementChild?.remove();
  seats.forEach(({ id, name, isAwaited, unread }, index) => {
    const button =
      row.children.item(index) ??
      row.appendChild(make("button", { type: "button", className: "seat", onclick: () => take(id) }));
    const state = isAwaited ? "Awaited" : id === mine ? "You" : "";
    button.replaceChildren(
      avatar(id, name),
      make("span", { className: "who" }, make("bdi", {}, name), make("small", {}, state)),
      ...unreadBadge(unread.channel + unread.dm),
    );
    button.classList.toggle("awaited", isAwaited);
    if (id === mine && button.ariaPressed !== "true") button.scrollIntoView({ block: "nearest", inline: "nearest" });
    button.ariaPressed = String(id === mine);
    if (id <= SHORTCUTS) button.setAttribute("title", `Take this seat (Alt+${id})`);
  });
}

/**
 * @param {Seat[]} seats
 * @param {Seat} me
 * @param {boolean} isTimed
 * @returns {string}
 */
export function hint(seats, me, isTimed) {
  const awaited = seats.filter((seat) => seat.isAwaited).map((seat) => seat.name);
  const names = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(awaited);
  if (awaited.length === 0) return `You're ${me.name}. Pick another seat to act as somebody else.`;
  if (!isTimed) return me.isAwaited ? `Over to you, ${me.name}.` : `It's over to ${names}. Take that seat to play on.`;
  return me.isAwaited ? `Type your guesses in the channel, ${me.name}.` : `The turn is on. To guess, switch to ${names}.`;
}

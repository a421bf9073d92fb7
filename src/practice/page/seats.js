// The row of seats, and the hint of what to do next.

import { find, make } from "./dom.js";
import { say } from "./words.js";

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
  const words = make("span", { className: "unseen" }, " ", say("page-unread"));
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
    const button = row.querySelectorAll("button")[index] ?? row.appendChild(make("button", { type: "button", className: "seat" }));
    button.onclick = () => take(id);
    const state = isAwaited ? say("page-seat-awaited") : id === mine ? say("page-seat-mine") : "";
    button.replaceChildren(
      avatar(id, name),
      make("span", { className: "who" }, make("bdi", {}, name), make("small", {}, state)),
      ...unreadBadge(unread.channel + unread.dm),
    );
    button.classList.toggle("awaited", isAwaited);
    if (id === mine && button.ariaPressed !== "true") button.scrollIntoView({ block: "nearest", inline: "nearest" });
    button.ariaPressed = String(id === mine);
    if (index < SHORTCUTS) button.title = say("page-seat-shortcut", { number: index + 1 });
  });

  const me = seats.find((seat) => seat.id === mine);
  const remove = find("#remove-seat");
  remove.hidden = !me?.isRemovable;
  remove.ariaLabel = remove.title = say("page-remove-seat", { name: me?.name ?? "" });
}

/**
 * @param {Seat[]} seats
 * @param {Seat} me
 * @param {boolean} isTimed
 * @returns {string}
 */
export function hint(seats, me, isTimed) {
  const awaited = seats.filter((seat) => seat.isAwaited).map((seat) => seat.name);
  const names = new Intl.ListFormat(say("page-locale"), { type: "disjunction" }).format(awaited);
  if (awaited.length === 0) return say(isTimed ? "page-hint-open" : "page-hint-idle", { name: me.name });
  if (me.isAwaited) return say(isTimed ? "page-hint-guess" : "page-hint-yours", { name: me.name });
  return say(isTimed ? "page-hint-switch" : "page-hint-theirs", { names });
}

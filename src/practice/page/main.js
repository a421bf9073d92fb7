// The page as a whole: which seat it holds, and what each part does for that seat.

import * as api from "./api.js";
import { showBoard } from "./board.js";
import { Composer } from "./composer.js";
import { setCountdown } from "./countdown.js";
import { find } from "./dom.js";
import { follow } from "./feed.js";
import { openDialog, openForm } from "./form.js";
import { Log } from "./log.js";
import { render } from "./message.js";
import { followCall, setUpMicrophone } from "./microphone.js";
import { hint, showSeats, unreadBadge } from "./seats.js";
import { say, setWords } from "./words.js";

/** @import { Form, Option, Pane, Setup, Update } from "./api.js" */

const RETRY_MILLIS = 1000;
const FIRST_SEAT = 1;

/** @type {Setup} */
let table = { language: "", seats: [], commands: [], mostFileBytes: 0, words: {} };
/** It is kept in the address, so each tab has its own and a reload keeps it. */
let mine = seatInAddress();
let following = new AbortController();

const panes = [setUpPane("channel"), setUpPane("dm")];

/** @returns {number} */
function seatInAddress() {
  return Number(new URLSearchParams(location.hash.slice(1)).get("seat") ?? FIRST_SEAT);
}

/**
 * @param {number} id
 * @returns {string}
 */
function nameOf(id) {
  return table.seats.find((seat) => seat.id === id)?.name ?? say("page-someone");
}

/**
 * @param {Option} option
 * @param {string} typed
 * @returns {Promise<string[]>}
 */
async function valuesOf({ kind, words }, typed) {
  if (kind === "deck" || kind === "deck_to_play") return api.findDecks(mine, typed, kind === "deck_to_play");
  return kind === "person" ? table.seats.map((seat) => seat.name) : words;
}

/** @param {Pane} name */
function setUpPane(name) {
  const element = find(`#${name}`);
  const tab = find(`#show-${name}`);
  tab.onclick = () => turnTo(name);

  /** @param {Form | null} form */
  const takeReply = (form) => {
    if (form) openForm(form, "textarea", (lines) => api.press(mine, name, form.id, lines));
  };
  /** @type {(id: string, value?: string) => void} */
  const press = (id, value) => {
    log.showNewest();
    api.press(mine, name, id, value).then(takeReply, (error) => composer.complain(error));
  };
  const log = new Log(element, (message) => render(message, nameOf, press));
  const composer = new Composer(element, {
    commands: () => table.commands.filter((command) => name === "channel" || command.worksInDm),
    valuesOf,
    send: async (line, file) => {
      log.showNewest();
      // One byte past the limit is enough to have a file of any size refused.
      const bytes = file?.slice(0, table.mostFileBytes + 1);
      takeReply(await (bytes ? api.upload(mine, name, line, bytes) : api.say(mine, name, line)));
    },
  });
  return { name, element, tab, log, composer };
}

/**
 * A narrow screen shows one pane at a time.
 * @param {Pane | "board"} shown
 */
function turnTo(shown) {
  document.body.dataset["pane"] = shown;
  for (const tab of find(".switch").children) tab.ariaPressed = String(tab.id === `show-${shown}`);
  showUnread();
}

/** What is on the screen counts as read. */
function showUnread() {
  const me = table.seats.find((seat) => seat.id === mine);
  for (const { name, element, tab } of panes) {
    const unread = me?.unread[name] ?? 0;
    const isOnScreen = element.offsetParent !== null;
    const title = say(name === "channel" ? "page-channel" : "page-dm-tab");
    tab.replaceChildren(title, ...unreadBadge(isOnScreen ? 0 : unread));
    // If this fails so has the feed, which says so.
    if (unread > 0 && isOnScreen) api.markRead(mine, name).catch(() => {});
  }
}

/** @param {string} words */
function setHint(words) {
  const line = find("#hint");
  if (line.textContent !== words) line.textContent = words;
  document.body.classList.toggle("offline", words === say("page-offline"));
}

/** @param {Update} update */
function show(update) {
  const { seats, millisLeft, board, changed } = update;
  table.seats = seats;
  const me = seats.find((seat) => seat.id === mine);
  if (!me) {
    takeSeat(FIRST_SEAT);
    return;
  }
  for (const { name, log, composer } of panes) {
    log.update(update, changed.filter((message) => message.pane === name));
    composer.label(say(name === "channel" ? "page-channel-box" : "page-dm-box", { name: me.name }));
  }
  document.title = say("page-title-seated", { name: me.name });
  find("#dm-reader").textContent = say("page-dm-reader", { name: me.name });
  showBoard(board);
  if (!board && document.body.dataset["pane"] === "board") turnTo("channel");
  showSeats(seats, mine, takeSeat);
  setHint(hint(seats, me, millisLeft !== null));
  setCountdown(millisLeft);
  showUnread();
}

/** @param {number} seat */
function takeSeat(seat) {
  if (seat !== mine) {
    turnTo("channel");
    for (const { log, composer } of panes) {
      log.showNewest();
      composer.clear();
    }
  }
  mine = seat;
  history.replaceState(null, "", `#seat=${seat}`);
  following.abort();
  // A tab out of sight leaves the browser's few connections to the others.
  if (document.hidden) return;
  /** @type {number | null} */
  let lastCard = null;
  /** @param {Update} update */
  const onUpdate = (update) => {
    if (update.language !== table.language) connect();
    show(update);
    followCall(update.call, seat);
    // The clock is running, so a new card must not wait behind a narrow screen's other tab.
    const card = update.changed.find(({ id }) => id === update.card);
    if (card && card.id !== lastCard) turnTo(card.pane);
    lastCard = update.card;
  };
  following = new AbortController();
  follow(seat, onUpdate, following.signal).catch(reconnect);
}

function reconnect() {
  setHint(say("page-offline"));
  setCountdown(null);
  setTimeout(connect, RETRY_MILLIS);
}

/** Takes the seat that the address names, if there is one. */
function connect() {
  api.fetchSetup().then((setup) => {
    table = setup;
    setWords(setup.words);
    for (const { composer } of panes) composer.calm();
    takeSeat(setup.seats.find((seat) => seat.id === seatInAddress())?.id ?? FIRST_SEAT);
  }, reconnect);
}

/**
 * Opens a game as its players would, and leaves the channel's box ready for a guess.
 * @param {string} start
 * @param {number[]} joiners
 * @param {string[]} presses The IDs of the lobby's buttons to press.
 */
async function openGame(start, joiners = [], presses = []) {
  const [channel] = panes;
  channel?.log.showNewest();
  try {
    await api.say(mine, "channel", start);
    for (const seat of joiners) {
      await api.say(seat, "channel", "/join");
      await api.markRead(seat, "channel");
    }
    for (const id of presses) await api.press(mine, "channel", id);
    find("#channel [role=combobox]").focus();
  } catch (error) {
    channel?.composer.complain(error);
  }
}

find("#try-alone").onclick = () => openGame("/start game:quickfire");
find("#try-computer").onclick = () =>
  openGame("/start mode:together", [], [':{"arrange":"add_computer"}']);
find("#try-describe").onclick = () =>
  openGame("/start", table.seats.map((seat) => seat.id).filter((id) => id !== mine));
find("#try-around").onclick = () => openGame("/start game:around");
setUpMicrophone((error) => panes[0]?.composer.complain(error));
find("#add-seat").onclick = () => {
  const wording = { title: say("page-add-seat"), label: say("page-seat-name"), placeholder: "" };
  openForm(wording, "input", (name) => api.addSeat(name).then(takeSeat));
};
find("#remove-seat").onclick = () => {
  const [seat, name] = [mine, nameOf(mine)];
  const [title, label] = [say("page-remove-seat", { name }), say("page-remove-seat-warning", { name })];
  openDialog({ title, label, action: say("page-remove-seat-confirm") }, [], () => api.removeSeat(seat));
};
find("#show-board").onclick = () => turnTo("board");

document.onvisibilitychange = window.onhashchange = connect;
document.onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
  const isTyping = event.target instanceof HTMLInputElement;
  // On a Mac, Alt and a digit types a character such as #, which somebody who is typing may want.
  const isShortcut = event.altKey && (!isTyping || /^\d$/u.test(event.key));
  const seat = table.seats.find((_, index) => event.code === `Digit${index + 1}`);
  if (seat && isShortcut) {
    event.preventDefault();
    takeSeat(seat.id);
  } else if (event.key === "/" && !isTyping) {
    turnTo("channel");
    panes[0]?.composer.focus();
  }
};
connect();

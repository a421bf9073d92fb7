// Everything that passes between the page and the program. The shapes are those of feed.rs.

import * as words from "./words.js";

/**
 * @typedef {"channel" | "dm"} Pane
 * @typedef {{ id: number, name: string, isAwaited: boolean, isRemovable: boolean, unread: Record<Pane, number> }} Seat
 * @typedef {{ url: string, alt: string, isLive: boolean }} Board
 * @typedef {{ id: string, label: string, tone: string }} Button
 * @typedef {{ id: string, placeholder: string, choices: { value: string, label: string }[] }} Menu
 * @typedef {{ id: string, title: string, label: string, placeholder: string }} Form
 * @typedef {{ name: string, about: string, worksInDm: boolean, options: Option[] }} Command
 * @typedef {{ language: string, seats: Seat[], commands: Command[], mostFileBytes: number, words: Record<string, string> }} Setup
 */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} about
 * @property {boolean} isRequired
 * @property {"word" | "number" | "person" | "file" | "deck" | "deck_to_play"} kind
 * @property {string[]} words
 * @property {[number, number] | null} range
 */

/**
 * @typedef {object} Message
 * @property {number} id
 * @property {Pane} pane
 * @property {boolean} isAside In the channel, for this seat alone.
 * @property {boolean} isCard A secret.
 * @property {number | null} author `null` for the bot.
 * @property {string} text
 * @property {boolean} pingsMe
 * @property {({ buttons: Button[] } | { menu: Menu })[]} rows
 * @property {{ url: string, alt: string, isAnimated: boolean } | null} picture
 * @property {{ url: string, name: string } | null} file
 * @property {boolean} hasCountdown
 * @property {{ emoji: string, meaning: string } | null} mark
 */

/**
 * @typedef {object} Update
 * @property {string} language If it changes, so do the words of the `Setup`.
 * @property {number} revision
 * @property {Seat[]} seats
 * @property {import("./microphone.js").Call} call
 * @property {number | null} millisLeft Of a running turn.
 * @property {Board | null} board
 * @property {number | null} card The message that holds the secret in play, if this seat has it.
 * @property {Record<number, string[]>} liveControls By message, the IDs that are worth pressing.
 * @property {number[]} order Every message that this seat can see, oldest first.
 * @property {Message[]} changed Those that are new or different since the last update.
 */

/**
 * Throws an error whose message is fit to show.
 * @template Reply
 * @param {string} path
 * @param {RequestInit} [request]
 * @returns {Promise<Reply>}
 */
async function call(path, request) {
  const response = await fetch(path, request).catch(() => Promise.reject(new Error(words.say("page-offline"))));
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/**
 * @param {unknown} body
 * @returns {RequestInit}
 */
function json(body) {
  return { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
}

/** @type {() => Promise<Setup>} */
export const fetchSetup = () => call("/setup");

/** @type {(name: string) => Promise<number>} */
export const addSeat = (name) => call("/seats", json(name));

/** @type {(seat: number) => Promise<null>} */
export const removeSeat = (seat) => call(`/seats/${seat}`, { method: "DELETE" });

/** @type {(seat: number, pane: Pane, text: string) => Promise<Form | null>} */
export const say = (seat, pane, text) => call(`/seats/${seat}/say`, json({ pane, text }));

/** @type {(seat: number, pane: Pane, text: string, file: Blob) => Promise<Form | null>} */
export const upload = (seat, pane, text, file) =>
  call(`/seats/${seat}/upload?${new URLSearchParams({ pane, text })}`, { method: "POST", body: file });

/** @type {(seat: number, pane: Pane, id: string, value?: string) => Promise<Form | null>} */
export const press = (seat, pane, id, value) => call(`/seats/${seat}/press`, json({ pane, id, value }));

/** @type {(seat: number) => Promise<boolean>} */
export const openMicrophone = (seat) => call(`/seats/${seat}/microphone`, { method: "POST" });

/** @type {(seat: number, rate: number, samples: Blob) => Promise<null>} */
export const sendAudio = (seat, rate, samples) =>
  call(`/seats/${seat}/audio?rate=${Math.round(rate)}`, { method: "POST", body: samples });

/** @type {(seat: number, pane: Pane) => Promise<null>} */
export const markRead = (seat, pane) => call(`/seats/${seat}/read`, json(pane));

/** @type {(seat: number, typed: string, toPlay: boolean) => Promise<string[]>} */
export const findDecks = (seat, typed, toPlay) =>
  call(`/seats/${seat}/decks?${new URLSearchParams({ typed, to_play: String(toPlay) })}`);

// The microphone button, which speaks for whichever seat the page holds, and the game's sounds.

import * as api from "./api.js";
import { find } from "./dom.js";
import { say } from "./words.js";

/** @typedef {{ isOn: boolean, sound: number | null, soundsPlayed: number }} Call As in call.rs. */

/** Audio that has waited longer than this for the program is of no use to a game. */
const MOST_WAITING = 20;

const button = find("#microphone");

/** @type {{ context: AudioContext, stream: MediaStream } | null} */
let recording = null;
/** @type {Call | null} */
let call = null;
let seat = 0;
let isOpening = false;
/** @type {Int16Array<ArrayBuffer>[]} */
const waiting = [];
let isSending = false;

/** @param {(error: unknown) => void} complain */
export function setUpMicrophone(complain) {
  button.onclick = () => {
    if (recording) return stop();
    if (isOpening) return;
    isOpening = true;
    start()
      .catch(complain)
      .finally(() => (isOpening = false));
  };
}

/**
 * @param {Call} latest
 * @param {number} held The seat that the page holds.
 */
export function followCall(latest, held) {
  if (call && latest.soundsPlayed > call.soundsPlayed) {
    // A browser plays nothing for a page that has not been touched yet.
    new Audio(`/sounds/${latest.sound}`).play().catch(() => {});
  }
  if (call?.isOn && !latest.isOn) stop();
  if (recording && held !== seat) {
    waiting.length = 0;
    api.openMicrophone(held).then((isOpen) => isOpen || stop(), stop);
  }
  [call, seat] = [latest, held];
}

async function start() {
  const stream = await navigator.mediaDevices
    .getUserMedia({ audio: { channelCount: 1, echoCancellation: true } })
    .catch(() => Promise.reject(new Error(say("page-microphone-refused"))));
  const context = new AudioContext();
  recording = { context, stream };
  try {
    await context.audioWorklet.addModule("/recorder.js");
    if (!(await api.openMicrophone(seat))) return stop();
    const recorder = new AudioWorkletNode(context, "recorder", { numberOfOutputs: 0 });
    recorder.port.onmessage = (event) => send(event.data, context.sampleRate).catch(stop);
    context.createMediaStreamSource(stream).connect(recorder);
  } catch (error) {
    stop();
    throw error;
  }
  for (const track of stream.getTracks()) track.onended = stop;
  button.ariaPressed = "true";
}

function stop() {
  for (const track of recording?.stream.getTracks() ?? []) track.stop();
  recording?.context.close();
  recording = null;
  waiting.length = 0;
  button.ariaPressed = "false";
}

/**
 * One request goes at a time, so that the chunks arrive in order.
 * @param {Int16Array<ArrayBuffer>} chunk
 * @param {number} rate
 */
async function send(chunk, rate) {
  if (!recording) return;
  if (waiting.push(chunk) > MOST_WAITING) waiting.shift();
  if (isSending) return;
  isSending = true;
  try {
    while (waiting.length > 0) await api.sendAudio(seat, rate, new Blob(waiting.splice(0)));
  } finally {
    isSending = false;
  }
}

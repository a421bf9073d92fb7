// The time left in a turn, shown above the panes and in the message that began the turn.

import { say } from "./words.js";

const TICK_MILLIS = 200;
const HURRY_SECONDS = 10;

/** @type {number | undefined} */
let ticking;

/** @param {number | null} millisLeft `null` if no turn is running. */
export function setCountdown(millisLeft) {
  clearInterval(ticking);
  if (millisLeft === null) {
    show(null);
    return;
  }
  const end = performance.now() + millisLeft;
  const tick = () => show(Math.max(0, Math.ceil((end - performance.now()) / 1000)));
  ticking = setInterval(tick, TICK_MILLIS);
  tick();
}

/** @param {number | null} seconds */
function show(seconds) {
  const clocks = [...document.querySelectorAll(".countdown")];
  const current = [clocks[0], clocks.at(-1)];
  for (const clock of clocks) {
    const isRunning = seconds !== null && current.includes(clock);
    clock.toggleAttribute("hidden", !isRunning);
    if (!isRunning) continue;
    clock.textContent = say("page-countdown", { seconds });
    clock.classList.toggle("hurry", seconds <= HURRY_SECONDS);
  }
}

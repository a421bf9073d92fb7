// Follows the room from one seat. A browser opens only six connections to one address, and windows
// that held them all would hang. So a few windows keep a stream open, and the others look in often.

/** @import { Update } from "./api.js" */

const STREAMS = 3;
const LOOK_AGAIN_MILLIS = 300;

/**
 * Resolves once `signal` is aborted, and rejects if the program cannot be reached.
 * @param {number} seat
 * @param {(update: Update) => void} onUpdate
 * @param {AbortSignal} signal
 */
export async function follow(seat, onUpdate, signal) {
  let since = 0;
  /** @type {(staysOpen: boolean) => Promise<void>} */
  const listen = (staysOpen) =>
    new Promise((resolve, reject) => {
      const events = new EventSource(`/seats/${seat}/events?since=${since}`);
      const close = () => {
        events.close();
        signal.removeEventListener("abort", close);
        resolve();
      };
      events.onmessage = (event) => {
        /** @type {Update} */
        const update = JSON.parse(event.data);
        since = update.revision;
        if (!staysOpen) close();
        onUpdate(update);
      };
      events.onerror = () => {
        reject(new Error("the feed was lost"));
        close();
      };
      signal.addEventListener("abort", close);
      if (signal.aborted) close();
    });

  while (!signal.aborted) {
    for (let stream = 0; stream < STREAMS; stream++) {
      await navigator.locks.request(`stream-${stream}`, { ifAvailable: true }, (lock) => lock && listen(true));
    }
    await listen(false);
    await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MILLIS));
  }
}

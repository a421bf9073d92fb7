// Runs on the browser's audio thread, and hands the microphone's samples to microphone.js.

/**
 * The types that come with TypeScript leave this thread's globals out.
 * @type {{
 *   AudioWorkletProcessor: new () => { port: MessagePort },
 *   registerProcessor: (name: string, processor: unknown) => void,
 *   sampleRate: number,
 * }}
 */
const { AudioWorkletProcessor, registerProcessor, sampleRate } = /** @type {never} */ (globalThis);

const CHUNK_SECONDS = 0.04;

class Recorder extends AudioWorkletProcessor {
  /** @type {number[]} */
  samples = [];

  /**
   * @param {Float32Array[][]} inputs
   * @returns {boolean}
   */
  process(inputs) {
    for (const sample of inputs[0]?.[0] ?? []) this.samples.push(Math.max(-1, Math.min(1, sample)) * 32767);
    if (this.samples.length >= sampleRate * CHUNK_SECONDS) {
      this.port.postMessage(Int16Array.from(this.samples.splice(0)));
    }
    return true;
  }
}

registerProcessor("recorder", Recorder);

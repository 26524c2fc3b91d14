// What the page tells the program. `gui/src/browser/events.rs` reads it.

/** @typedef {(json: string, bytes?: Uint8Array) => void} Listener */

/** @type {Listener | undefined} */
let listener;

/** @param {Listener | undefined} program */
export function listen(program) {
  listener = program;
}

/**
 * @param {{ type: string } & Record<string, unknown>} event
 * @param {Uint8Array} [bytes]
 */
export function emit(event, bytes) {
  // Half of a surrogate pair is no text to Rust.
  /** @type {(key: string, value: unknown) => unknown} */
  const whole = (_, value) => (typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value);
  listener?.(JSON.stringify(event, whole), bytes);
}

/** @param {{ act: string } & Record<string, unknown>} input */
export function act(input) {
  emit({ type: "input", input });
}

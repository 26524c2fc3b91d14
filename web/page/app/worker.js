// Runs the program with no window, to do one task at a time.

import { fetchLanguage, languageFile } from "./languages.js";
import start from "./parlour.js";

/** @typedef {{ module: WebAssembly.Module, task: string, language: string, files: string[] }} Order */

/** @type {Map<string, Uint8Array>} */
const weights = new Map();
/** @type {((task: string) => void) | undefined} */
let run;

Object.assign(globalThis, {
  parlour: {
    isWorker: () => true,
    fail: console.error,
    languageFile,
    takeTasks: (/** @type {(task: string) => void} */ program) => (run = program),
    reply: (/** @type {string} */ reply) => postMessage({ reply }),
    weights: (/** @type {string} */ name) => weights.get(name) ?? new Uint8Array(),
  },
});

/** @param {string} name */
async function fetchWeights(name) {
  const response = await fetch(new URL(`weights/${name}.bin`, import.meta.url));
  if (response.ok) weights.set(name, new Uint8Array(await response.arrayBuffer()));
}

addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data }) => {
  const { module, task, language, files } = data;
  try {
    // A task holds its game's id, in a record or by itself. A file's name begins with that and a dot.
    const isNeeded = (/** @type {string} */ name) => task.includes(name.replace(/\..*/, ""));
    const needed = files.filter((name) => isNeeded(name) && !weights.has(name));
    const fetches = [fetchLanguage(language), ...needed.map(fetchWeights)];
    await Promise.all([run ?? start({ module_or_path: module }), ...fetches]);
    run?.(task);
    postMessage({ ended: "done" });
  } catch (error) {
    console.error(error);
    postMessage({ ended: "failed" });
  }
});

// Runs the program with no window, to do one task at a time.

import start from "./parlour.js";

/** @typedef {{ module: WebAssembly.Module, task: string, games: string[] }} Order */

/** @type {Map<string, Uint8Array>} */
const weights = new Map();
/** @type {((task: string) => void) | undefined} */
let run;

Object.assign(globalThis, {
  parlour: {
    isWorker: () => true,
    fail: console.error,
    takeTasks: (/** @type {(task: string) => void} */ program) => (run = program),
    reply: (/** @type {string} */ reply) => postMessage({ reply }),
    weights: (/** @type {string} */ game) => weights.get(game) ?? new Uint8Array(),
  },
});

/** @param {string} game */
async function fetchWeights(game) {
  const response = await fetch(new URL(`weights/${game}.bin`, import.meta.url));
  if (response.ok) weights.set(game, new Uint8Array(await response.arrayBuffer()));
}

addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data }) => {
  const { module, task, games } = data;
  try {
    // A task holds its game's id, in a record or by itself.
    const needed = games.filter((game) => task.includes(game) && !weights.has(game));
    await Promise.all([run ?? start({ module_or_path: module }), ...needed.map(fetchWeights)]);
    run?.(task);
    postMessage({ ended: "done" });
  } catch (error) {
    console.error(error);
    postMessage({ ended: "failed" });
  }
});

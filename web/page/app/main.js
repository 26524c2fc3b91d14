// Fetches the program and starts it. `gui/src/platform/browser/page.rs` declares what it may call.

import { canvas, checkGraphics, mountCanvas } from "./canvas.js";
import { showFailure, showProgress } from "./cover.js";
import { address, listed, root } from "./elements.js";
import { emit, listen } from "./events.js";
import { copy, download, pickFile } from "./files.js";
import { jobsOf } from "./jobs.js";
import { fetchLanguage, languageAddresses, languageFile } from "./languages.js";
import { showMirror } from "./mirror.js";
import start from "./parlour.js";
import { playSound } from "./sound.js";
import { listStored, readStored, writeStored } from "./storage.js";
import { askPermission, beckon, navigate, nudge, permission, setStatus } from "./tab.js";

/** @type {Map<string, Promise<ArrayBuffer>>} */
const fonts = new Map();
/** @type {WeakMap<HTMLCanvasElement, Set<string>>} The fonts that each canvas has asked for. */
const asked = new WeakMap();
/** @type {Map<string, boolean | undefined>} Whether each language's files came, once that is known. */
const languages = new Map();
/** @type {number | undefined} */
let keeping;

/** @param {string} file */
async function fetchOwn(file) {
  const response = await fetch(address(file));
  if (!response.ok) throw new Error(`${file} cannot be fetched (HTTP status ${response.status})`);
  return response;
}

/** Compiles it as it arrives. A static host may not know its type, so that is given here. */
async function fetchProgram() {
  const total = Number(document.body.dataset.moduleBytes);
  let received = 0;
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, stream) {
      received += chunk.length;
      showProgress(received / total);
      stream.enqueue(chunk);
    },
  });
  const body = (await fetchOwn("parlour_bg.wasm")).body?.pipeThrough(counter);
  return WebAssembly.compileStreaming(new Response(body, { headers: { "content-type": "application/wasm" } }));
}

/** @param {string} file */
function fetchFont(file) {
  const own = asked.get(canvas) ?? new Set();
  if (own.has(file)) return;
  asked.set(canvas, own.add(file));
  const font = fonts.get(file) ?? fetchOwn(`fonts/${file}`).then((response) => response.arrayBuffer());
  fonts.set(file, font);
  font.then((bytes) => emit({ type: "font", file }, new Uint8Array(bytes)), console.warn);
}

/** @param {string} paths */
function areFetched(paths) {
  const outcome = languages.get(paths);
  if (!languages.has(paths)) {
    languages.set(paths, undefined);
    const end = (/** @type {boolean} */ came) => {
      languages.set(paths, came);
      emit({ type: "repaint" });
    };
    fetchLanguage(paths).then(() => end(true), () => end(false));
  } else if (outcome === false) {
    // It is tried again when it is next chosen.
    languages.delete(paths);
  }
  return outcome;
}

/** @param {string} cause */
function fail(cause) {
  console.error(cause);
  listen(undefined);
  showFailure(`Parlour has stopped. What was saved is safe. (${cause})`);
}

/** Stores this version, so that it works offline and outlasts its replacement on the host. */
async function keepVersion() {
  if ("serviceWorker" in navigator) {
    await navigator.serviceWorker.register(`${root}service-worker.js`);
    // It stores a language as that passes, and the first has passed before it began.
    if (!navigator.serviceWorker.controller) {
      await new Promise((taken) => navigator.serviceWorker.addEventListener("controllerchange", taken));
      for (const file of languageAddresses()) await (await fetchOwn(file)).blob();
    }
  } else {
    // Over plain http there is only the browser's ordinary cache.
    for (const file of listed("offline")) await (await fetchOwn(file)).blob();
  }
}

/** @param {string} json */
function mirror(json) {
  showMirror(json);
  // Not before the launcher can be used, which it would hold up.
  keeping ??= setTimeout(() => keepVersion().catch(console.warn), 1000);
}

if (checkGraphics()) {
  const module = await fetchProgram();
  const parlour = {
    ...{ askPermission, beckon, copy, download, fail, fetchFont, listen, listStored, mirror },
    ...{ nudge, permission, pickFile, playSound, readStored, setStatus, writeStored },
    ...{ areFetched, languageFile },
    canvas: () => canvas,
    forgetFonts: () => asked.delete(canvas),
    hasFocus: () => document.hasFocus(),
    isServed: () => document.querySelector("base[data-served]") !== null,
    isTouched: () => matchMedia("(pointer: coarse)").matches,
    isWorker: () => false,
    languages: () => navigator.languages.join(" "),
    root: () => root,
    startJob: jobsOf(module),
  };
  Object.assign(globalThis, { parlour });
  await start({ module_or_path: module });
  navigate();
  mountCanvas();
}

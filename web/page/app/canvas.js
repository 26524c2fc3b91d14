// The canvas, which is replaced when the browser takes its graphics away.

import { showFailure } from "./cover.js";
import { byId, mirror } from "./elements.js";
import { emit } from "./events.js";

const NO_WEBGL =
  "Parlour draws with WebGL, which this browser lacks or has turned off. " +
  "Turn on its graphics acceleration, or try another browser.";

/** How long a browser is given to bring its graphics back, in milliseconds. */
const RETRY = 500;
const TRIES = 20;

export let canvas = document.createElement("canvas");

/** @param {HTMLCanvasElement} canvas */
const hasGraphics = (canvas) => Boolean(canvas.getContext("webgl2") ?? canvas.getContext("webgl"));

/** Says so if the browser cannot draw at all. */
export function checkGraphics() {
  const works = hasGraphics(canvas);
  if (!works) showFailure(NO_WEBGL);
  return works;
}

/** Puts the canvas in the page, and has the program draw on it. */
export function mountCanvas() {
  canvas.setAttribute("role", "img");
  canvas.ariaLabel = "Parlour's screen";
  canvas.addEventListener("webglcontextlost", () => setTimeout(replaceCanvas, RETRY, TRIES));
  // The program sets the canvas's cursor, but the pointer is over the mirror.
  const copyCursor = () => (mirror.style.cursor = canvas.style.cursor);
  new MutationObserver(copyCursor).observe(canvas, { attributeFilter: ["style"] });
  byId("stage").prepend(canvas);
  emit({ type: "canvas" });
}

/** @param {number} tries */
function replaceCanvas(tries) {
  const fresh = document.createElement("canvas");
  if (hasGraphics(fresh)) {
    canvas.remove();
    canvas = fresh;
    mountCanvas();
  } else if (tries > 0) {
    // A phone gives a hidden page no graphics, however long it waits.
    setTimeout(replaceCanvas, RETRY, document.hidden ? tries : tries - 1);
  } else {
    showFailure(NO_WEBGL);
  }
}

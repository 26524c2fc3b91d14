// The mirror lies over the canvas, so that tools can find and press its elements. What a real
// pointer does there is passed down to the canvas. eframe hears the rest of a press on the document.

import { canvas } from "./canvas.js";
import { mirror } from "./elements.js";
import { act } from "./events.js";

/** Whether the last press went to the canvas, so that its click is not to be made again. */
let isPassedOn = false;

/** @param {MouseEvent} click */
export function hasReachedCanvas(click) {
  const has = isPassedOn && click.detail > 0;
  isPassedOn = false;
  return has;
}

/**
 * Fields are the page's own, and an element that is out of sight has no place on the canvas.
 * @param {Event} event
 */
const isForCanvas = ({ target }) => !(target instanceof Element && target.matches("input, .away"));

/** @param {Event} event */
function passOn(event) {
  const Kind = /** @type {typeof Event} */ (event.constructor);
  if (!canvas.dispatchEvent(new Kind(event.type, event)) && event.cancelable) event.preventDefault();
}

mirror.addEventListener("pointerdown", (event) => {
  // A screen reader's press may name an element that is not the one at its place.
  const isAimed = document.elementFromPoint(event.clientX, event.clientY) === event.target;
  isPassedOn = isAimed && isForCanvas(event);
  if (isPassedOn) passOn(event);
});

for (const type of ["touchstart", "touchcancel", "contextmenu"]) {
  mirror.addEventListener(type, (event) => isForCanvas(event) && passOn(event), { passive: false });
}
mirror.addEventListener("wheel", passOn, { passive: false });

// A press moves the focus only if the program says so.
mirror.addEventListener("mousedown", (event) => isForCanvas(event) && event.preventDefault());

mirror.addEventListener("pointermove", ({ buttons, clientX, clientY, pointerType }) => {
  if (buttons === 0 && pointerType !== "touch") act({ act: "hover", x: clientX, y: clientY });
});
mirror.addEventListener("pointerleave", ({ buttons, pointerType }) => {
  if (buttons === 0 && pointerType !== "touch") act({ act: "leave" });
});

// Keeps an element for each control and text that the canvas draws, for screen readers and tests.

import { canvas } from "./canvas.js";
import { uncover } from "./cover.js";
import { byId, mirror } from "./elements.js";
import { act } from "./events.js";
import { describe, makeElement } from "./parts.js";

/** @typedef {{ parts: import("./parts.js").Part[], focus: string | null, live: string[] }} Contents */

const SPOKEN_KEPT = 10;

/** @type {Map<string, HTMLElement>} By role and id. */
let elements = new Map();
/** @type {Contents} */
let shown = { parts: [], focus: null, live: [] };
/** @type {string[]} The ids of what is out of sight. Each lies two screens below the last. */
let away = [];
let screenHeight = 0;
let isUpdating = false;

const isTextField = (/** @type {unknown} */ element) =>
  element instanceof HTMLInputElement && element.type === "text";

mirror.addEventListener("focusin", ({ target }) => {
  const isNumber = target instanceof HTMLInputElement && !isTextField(target);
  if (!isUpdating && !isNumber && target instanceof HTMLElement) {
    act({ act: "focus", id: target.dataset.id });
  }
});
mirror.addEventListener("focusout", ({ target }) => {
  if (!isUpdating && isTextField(target) && document.hasFocus()) act({ act: "blur" });
});

// The mirror scrolls only when something seeks one of its elements. The program scrolls instead.
mirror.addEventListener("scroll", () => {
  const id = away[Math.round(mirror.scrollTop / (2 * screenHeight) + 0.25) - 1];
  mirror.scrollTo(0, 0);
  if (id) act({ act: "reveal", id });
});

/** @param {string} json */
export function showMirror(json) {
  /** @type {Contents} */
  const contents = JSON.parse(json);
  const old = elements;
  isUpdating = true;
  elements = new Map();
  away = [];
  screenHeight = mirror.clientHeight;
  for (const part of contents.parts) {
    const key = `${part.role} ${part.id}`;
    const element = old.get(key) ?? makeElement(part);
    element.dataset.id = part.id;
    describe(element, part);
    place(element, part);
    elements.set(key, element);
  }
  for (const [key, element] of old) if (!elements.has(key)) element.remove();
  putInOrder();
  followFocus(contents.focus);
  isUpdating = false;

  contents.live.filter((text) => !shown.live.includes(text)).forEach(speak);
  shown = contents;
  if (contents.parts.length > 0) uncover();
}

/**
 * @param {HTMLElement} element
 * @param {import("./parts.js").Part} part
 */
function place(element, { id, rect }) {
  const [left, top, width, height] = rect ?? [0, 2 * screenHeight * away.push(id), 44, 44];
  element.classList.toggle("away", !rect);
  element.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
}

function putInOrder() {
  let next = mirror.firstElementChild;
  for (const element of elements.values()) {
    // Moving the element that has the focus would take it away, so the others are moved past it.
    while (next && next !== element && element === document.activeElement) {
      const early = next;
      next = early.nextElementSibling;
      mirror.append(early);
    }
    if (next === element) next = element.nextElementSibling;
    else mirror.insertBefore(element, next);
  }
}

/** @param {string | null} id What has the program's focus. */
function followFocus(id) {
  const wanted = [...elements.values()].find((element) => element.dataset.id === id);
  const [active, hasMoved] = [document.activeElement, id !== shown.focus];
  if (wanted && wanted !== active && (hasMoved || isTextField(wanted))) {
    wanted.focus({ preventScroll: true });
    if (hasMoved && wanted instanceof HTMLInputElement) wanted.select();
  } else if (!wanted && (active === document.body || (hasMoved && isTextField(active)))) {
    canvas.focus({ preventScroll: true });
  }
}

/** @param {string} text */
function speak(text) {
  const spoken = byId("spoken");
  spoken.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (spoken.childElementCount > SPOKEN_KEPT) spoken.firstElementChild?.remove();
}

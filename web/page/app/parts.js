// One element of the mirror. All that the program says goes into it as text, never as markup.

import { act } from "./events.js";
import { hasReachedCanvas } from "./pointer.js";

/**
 * As `gui/src/browser/mirror.rs` describes it.
 * @typedef {object} Part
 * @property {string} id
 * @property {string} role
 * @property {string} name
 * @property {[number, number, number, number] | null} rect
 * @property {boolean} clicks
 * @property {boolean} disabled
 * @property {boolean} covered
 * @property {boolean | null} on
 * @property {string | null} value
 * @property {string | null} hint
 * @property {[number | null, number | null, number | null]} number
 */

/** Whether an input method has text in a field that is not final. */
let isComposing = false;

/** The browser would act on these as well as the program. */
const isProgramKey = (/** @type {KeyboardEvent} */ event) =>
  /^(F[1-46]|Page.*|Arrow.*)$/.test(event.key) ||
  ((event.ctrlKey || event.metaKey) && /^[bosyz,]$/.test(event.key));

/** @param {KeyboardEvent} event */
function sendKey(event) {
  const { key, shiftKey: shift, altKey: alt } = event;
  act({ act: "key", key, command: event.ctrlKey || event.metaKey, shift, alt });
}

addEventListener(
  "keydown",
  (event) => {
    const isInField = event.target instanceof HTMLInputElement;
    if (!isInField && !event.altKey && isProgramKey(event)) event.preventDefault();
  },
  { capture: true },
);

/** @param {Part} part */
export function makeElement({ id, role }) {
  if (role === "textbox") return textField(id);
  if (role === "spinbutton") return numberField(id);
  const element = document.createElement("div");
  if (role === "text") return element;
  element.setAttribute("role", role);
  element.addEventListener("click", (click) => hasReachedCanvas(click) || act({ act: "click", id }));
  element.addEventListener("keydown", (event) => {
    if ([" ", "Enter"].includes(event.key) && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      if (!event.repeat) act({ act: "click", id });
    } else if (event.key !== "Tab") {
      sendKey(event);
    }
  });
  return element;
}

/** @param {string} id */
function textField(id) {
  const field = Object.assign(document.createElement("input"), { autocomplete: "off" });
  const send = () => act({ act: "text", id, value: field.value });
  field.addEventListener("input", send);
  field.addEventListener("compositionstart", () => (isComposing = true));
  field.addEventListener("compositionend", () => {
    isComposing = false;
    send();
  });
  field.addEventListener("keydown", (event) => {
    // Safari marks the Enter that ends a composition only by this code.
    const isForInputMethod = event.isComposing || event.keyCode === 229;
    if (!isForInputMethod && ["Enter", "Escape"].includes(event.key)) sendKey(event);
  });
  return field;
}

/** @param {string} id */
function numberField(id) {
  const field = Object.assign(document.createElement("input"), { type: "number", step: "any" });
  field.addEventListener("input", () => {
    if (Number.isFinite(field.valueAsNumber)) act({ act: "number", id, value: field.valueAsNumber });
  });
  field.addEventListener("keydown", ({ key }) => key === "Enter" && field.blur());
  field.addEventListener("blur", () => (field.value = field.dataset.accepted ?? ""));
  return field;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string | number | boolean | null} value `null` removes it.
 */
function set(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * @param {HTMLElement} element
 * @param {Part} part
 */
export function describe(element, part) {
  const [least, number, most] = part.number;
  const isField = element instanceof HTMLInputElement;
  const isControl = isField || part.clicks || part.role === "slider";
  element.classList.toggle("reachable", isControl && !part.covered);
  if (part.role === "text" || part.role === "heading") {
    if (element.textContent !== part.name) element.textContent = part.name;
    return;
  }
  set(element, "aria-label", part.name || null);
  set(element, "aria-disabled", part.disabled || null);
  if (!isField) {
    set(element, "tabindex", isControl && part.role !== "img" ? 0 : null);
    set(element, part.role === "button" ? "aria-pressed" : "aria-checked", part.on);
    set(element, "aria-valuemin", least);
    set(element, "aria-valuenow", number);
    set(element, "aria-valuemax", most);
    if (part.value !== null && element.textContent !== part.value) element.textContent = part.value;
    return;
  }
  element.readOnly = part.disabled;
  set(element, "placeholder", part.hint);
  if (part.role === "spinbutton") {
    set(element, "min", least);
    set(element, "max", most);
    element.dataset.accepted = String(number ?? "");
    // The first digit of a number may be out of its range.
    if (element !== document.activeElement) element.value = element.dataset.accepted;
  } else if (element.value !== (part.value ?? "") && !(isComposing && element === document.activeElement)) {
    element.value = part.value ?? "";
  }
}

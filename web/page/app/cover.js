// What covers the page while the program loads, or cannot go on.

import { byId } from "./elements.js";

const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
let hasFailed = false;

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  progress.value = share;
}

export function uncover() {
  if (!hasFailed) byId("cover").hidden = true;
}

/** @param {string} message Only the first is shown, since the rest follow from it. */
export function showFailure(message) {
  if (hasFailed) return;
  hasFailed = true;
  progress.remove();
  byId("stage").inert = true;
  byId("cover").hidden = byId("reload").hidden = false;
  byId("message").textContent = message;
}

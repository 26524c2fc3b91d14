// Files in and out, and the clipboard.

import { emit } from "./events.js";

/** The largest file that any part of the program takes: a photo. */
const LARGEST = 64 << 20;

/** @param {File} file */
async function read(file) {
  if (file.size > LARGEST) return undefined;
  return file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => undefined,
  );
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", async (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  emit({ type: "drop", name: file.name, size: file.size }, await read(file));
});

/** @type {(() => void) | undefined} */
let abandonPicker;

/**
 * @param {string} extensions Without their dots, and with commas between them.
 * @param {(name: string | undefined, size: number, bytes?: Uint8Array) => void} chosen
 */
export function pickFile(extensions, chosen) {
  abandonPicker?.();
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // A phone offers no file of a kind that it does not know, such as a map.
  if (!extensions.includes("toml")) input.accept = extensions.replace(/\w+/g, ".$&");
  /** @param {File} [file] */
  const finish = async (file) => {
    if (!input.isConnected) return;
    input.remove();
    chosen(file?.name, file?.size ?? 0, file && (await read(file)));
  };
  abandonPicker = () => queueMicrotask(finish);
  input.addEventListener("change", () => finish(input.files?.[0]));
  input.addEventListener("cancel", () => finish());
  document.body.append(input);
  input.click();
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text */
export function copy(text) {
  if (isSecureContext) {
    navigator.clipboard.writeText(text).catch(console.warn);
    return;
  }
  // The only way over plain http, as from a host on the local network.
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "unseen";
  document.body.append(field);
  field.select();
  document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
}

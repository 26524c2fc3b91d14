// Saves and settings in local storage. Each value is the time of its writing, a line end, and the text.

import { emit } from "./events.js";

/** Other programs may share this origin. */
const PREFIX = "parlour/";

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) emit({ type: "stored", key: key.slice(PREFIX.length) });
});

/** A browser that refuses storage throws at the mere mention of it. */
function storage() {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} prefix */
export function listStored(prefix) {
  const keys = Object.keys(storage() ?? {}).filter((key) => key.startsWith(PREFIX + prefix));
  /** @param {string} key */
  const time = (key) => Number(storage()?.getItem(key)?.match(/^\d{1,14}/)?.[0] ?? 0);
  return JSON.stringify(keys.map((key) => [key.slice(PREFIX.length), time(key)]));
}

/** @param {string} key */
export function readStored(key) {
  const value = storage()?.getItem(PREFIX + key);
  return value?.slice(value.indexOf("\n") + 1);
}

/**
 * If it fails, gives whether the storage is full.
 * @param {string} key
 * @param {string | undefined} text
 */
export function writeStored(key, text) {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, `${Date.now()}\n${text}`);
    return undefined;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError";
  }
}

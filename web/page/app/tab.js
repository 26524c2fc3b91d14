// The tab's address and title, its question before closing, and notifications.

import { root } from "./elements.js";
import { emit } from "./events.js";

/**
 * @typedef {object} Status
 * @property {string} address
 * @property {boolean} replaces
 * @property {string} language
 * @property {string} title
 * @property {string | null} game
 * @property {string} news What a notification would say.
 * @property {boolean} isAtRisk
 */

/** @type {Status} */
let status = { address: root, replaces: true, language: "en", title: "", game: null, news: "", isAtRisk: false };
let isNudged = false;

export function navigate() {
  emit({ type: "navigate", address: location.href });
}

addEventListener("popstate", navigate);
addEventListener("beforeunload", (event) => status.isAtRisk && event.preventDefault());
addEventListener("focus", async () => {
  for (const shown of (await (await notifier())?.getNotifications()) ?? []) shown.close();
});

/** @param {string} json */
export function setStatus(json) {
  status = JSON.parse(json);
  if (status.address !== location.href) {
    history[status.replaces ? "replaceState" : "pushState"](null, "", status.address);
  }
  document.title = status.title;
  document.documentElement.lang = status.language;
}

/** A hidden tab gets no frames, so the program is called as soon as it has news. */
export function nudge() {
  if (!document.hidden || isNudged) return;
  isNudged = true;
  setTimeout(() => {
    isNudged = false;
    emit({ type: "tick" });
  });
}

/** Phones show a notification only through a service worker, which only a secure page has. */
const canNotify = "Notification" in globalThis && "serviceWorker" in navigator;

async function notifier() {
  if (!canNotify || Notification.permission !== "granted") return undefined;
  return navigator.serviceWorker.getRegistration(root);
}

export function permission() {
  return canNotify ? Notification.permission : undefined;
}

export async function askPermission() {
  await Notification.requestPermission();
  emit({ type: "repaint" });
}

export async function beckon() {
  if (document.hasFocus() && !document.hidden) return;
  // By the time that this has come, the program has also set the status.
  const registration = await notifier();
  const options = { body: status.game ?? "", icon: `${root}icon-192.png`, data: status.address };
  await registration?.showNotification(status.news, { ...options, tag: status.address });
}

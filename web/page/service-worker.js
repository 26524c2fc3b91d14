// Keeps a whole version of the site for use offline. It never skips waiting, so an older version's
// files stay for as long as any page of it is open.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const VERSION = "{{version}}";
const ROOT = worker.registration.scope;
/** Other copies of the site may share this origin. */
const PREFIX = `parlour ${ROOT} `;
const FIXED = ["start.js", "parlour.webmanifest", "icon.svg", "icon-192.png", "icon-512.png"];
const VERSIONED = "{{offline files}}".split(" ").map((file) => `app/${VERSION}/${file}`);
/** How long the network has before a stored copy is used, in milliseconds. */
const PATIENCE = 3000;

worker.addEventListener("install", (event) => event.waitUntil(storeVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  const path = request.url.slice(ROOT.length).replace(/[?#].*/, "");
  if (request.mode === "navigate" && /^(|index\.html|me|t\/[^/]+)$/.test(path)) {
    event.respondWith(freshOr(request, storedPage));
  } else if (FIXED.includes(path)) {
    event.respondWith(freshOr(request, () => newest(path)));
  } else if (path.startsWith("app/")) {
    event.respondWith(unchanging(request, path));
  }
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showTab(event.notification.data));
});

async function storeVersion() {
  const page = await fetch(ROOT, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("The site is being replaced");
  const cache = await caches.open(PREFIX + VERSION);
  await cache.addAll([...FIXED, ...VERSIONED]);
  // Last, since it marks the version as whole.
  await cache.put(ROOT, page);
}

async function takeOver() {
  for (const name of await versions()) {
    if (name === PREFIX + VERSION) break;
    await caches.delete(name);
  }
  await worker.clients.claim();
}

/** The names of the stored versions, the oldest first. */
async function versions() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** @param {string} path */
async function newest(path) {
  for (const cacheName of (await versions()).reverse()) {
    const stored = await caches.match(ROOT + path, { cacheName, ignoreVary: true });
    if (stored) return stored;
  }
  return undefined;
}

/** The stored page, fit for any address. */
async function storedPage() {
  const page = await newest("");
  if (!page) return undefined;
  const html = (await page.text()).replace('<base href="./"', () => `<base href="${ROOT}"`);
  const policy = page.headers.get("content-security-policy") ?? "";
  return new Response(html, {
    headers: { "content-type": "text/html; charset=utf-8", "content-security-policy": policy },
  });
}

/**
 * The network's answer, unless it is slow or fails and there is a stored one.
 * @param {Request} request
 * @param {() => Promise<Response | undefined>} stored
 */
async function freshOr(request, stored) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  return answer && answer.status < 500 ? answer : ((await stored()) ?? fresh);
}

/**
 * A version's file. One that is not stored yet, such as a font, is stored as it passes.
 * @param {Request} request
 * @param {string} path
 */
async function unchanging(request, path) {
  const stored = await newest(path);
  if (stored) return stored;
  const fresh = await fetch(request);
  const name = PREFIX + path.split("/")[1];
  if (fresh.ok && (await caches.has(name))) {
    const copy = fresh.clone();
    caches.open(name).then((cache) => cache.put(request, copy)).catch(console.warn);
  }
  return fresh;
}

/** @param {string} address */
async function showTab(address) {
  const tabs = await worker.clients.matchAll({ type: "window" });
  const tab = tabs.find((tab) => tab.url === address) ?? tabs[0];
  await (tab ? tab.focus() : worker.clients.openWindow(address));
}

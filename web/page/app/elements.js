// The fixed parts of the page.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const mirror = byId("mirror");

/** The site's folder, with its last slash. */
export const root = new URL("../../", import.meta.url).href;

/** @param {string} file One of this version's. */
export const address = (file) => new URL(file, import.meta.url).href;

/** @param {string} name A list that the build has written into the page. */
export const listed = (name) => document.body.dataset[name]?.split(" ") ?? [];

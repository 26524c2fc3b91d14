// Starts the version that the page names. A page of any version may load this file.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

byId("reload").addEventListener("click", () => location.reload());

import(`./app/${document.body.dataset.version}/main.js`).catch((error) => {
  console.error(error);
  // A page from the browser's cache may name a version that the host no longer has.
  const [visit] = performance.getEntriesByType("navigation");
  if (visit instanceof PerformanceNavigationTiming && visit.type !== "reload") {
    location.reload();
    return;
  }
  document.querySelector("progress")?.remove();
  byId("message").textContent = "Parlour could not be fetched. Check your connection.";
  byId("reload").hidden = false;
});

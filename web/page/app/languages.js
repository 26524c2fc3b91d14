// The files of a language, fetched only once it is chosen. The page and its workers both use this.

/** @type {Map<string, Uint8Array>} */
const files = new Map();

/** @param {string} paths Within the folder `languages`, with spaces between them. */
export async function fetchLanguage(paths) {
  const missing = paths.split(" ").filter((path) => path && !files.has(path));
  await Promise.all(
    missing.map(async (path) => {
      const response = await fetch(new URL(`languages/${path}`, import.meta.url));
      if (!response.ok) throw new Error(`${path} cannot be fetched (HTTP status ${response.status})`);
      files.set(path, new Uint8Array(await response.arrayBuffer()));
    }),
  );
}

/** The addresses of the files that have been fetched. */
export const languageAddresses = () => [...files.keys()].map((path) => `languages/${path}`);

/** @param {string} path */
export const languageFile = (path) => files.get(path);

// The two ways that the site is served: by a plain static host, and by `parlour serve`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, readdir, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const CHECKOUT = resolve(import.meta.dirname, "../..");
const TARGET = resolve(CHECKOUT, process.env.CARGO_TARGET_DIR ?? "target");
export const SITE = join(TARGET, "web");
export const PROGRAM = join(TARGET, "debug/parlour");

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const FOLDER = "/some/folder/";

/** It serves the site in a subfolder, with no compression and no headers but the commonest types. */
export async function startStaticHost() {
  const [built] = await readdir(join(SITE, "app"));
  const host = { version: built, isDown: false, requests: [] };
  const server = createServer(async (request, response) => {
    if (host.isDown) return request.socket.destroy();
    const path = new URL(request.url, "http://host").pathname;
    host.requests.push(path);
    const name = path.slice(FOLDER.length) || "index.html";
    const isThere = path.startsWith(FOLDER) && (!name.startsWith("app/") || name.includes(host.version));
    const file = isThere && (await readFile(join(SITE, name.replace(host.version, built))).catch(() => false));
    if (!file) return response.writeHead(404).end();
    response.setHeader("content-type", TYPES[extname(name)] ?? "application/octet-stream");
    const namesVersion = ["index.html", "service-worker.js"].includes(name);
    response.end(namesVersion ? String(file).replaceAll(built, host.version) : file);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  host.stop = () => server.close().closeAllConnections();
  return host;
}

export async function startServer() {
  const folder = await mkdtemp(join(tmpdir(), "parlour-"));
  const flags = ["--listen", "127.0.0.1:0", "--database", join(folder, "server.db"), "--site", SITE, "--log", "warn"];
  const process = spawn(PROGRAM, ["serve", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(createInterface(process.stdout), "line");
  const url = line.replace("Listening on ", "");

  async function call(path, token, body) {
    const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
    const method = body ? "POST" : "GET";
    const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  async function makeTable(request) {
    const { token } = await call("/players", undefined, { name: "Maker" });
    const { table } = await call("/tables", token, request);
    return { link: `${url}/t/${table}`, call: (route = "", body) => call(`/tables/${table}${route}`, token, body) };
  }

  async function stop() {
    process.kill();
    await once(process, "exit");
    await rm(folder, { recursive: true });
  }

  return { url, call, makeTable, stop };
}

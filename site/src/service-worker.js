// Keeps the page working offline.
//
// A version is installed whole or not at all, and its index.html names every
// other file by the hash of its content. So a page gets the engine and the bundle
// that were built with it, whichever version is serving.

import offline from "untopic:offline";

// TypeScript cannot check the globals of a window and of a service worker at once.
const scope = /** @type {any} */ (self);
/** @typedef {Event & {request: Request, waitUntil(work: Promise<unknown>): void, respondWith(response: Promise<Response>): void}} WorkerEvent */

const root = new URL(".", location.href).href;
const prefix = `untopic ${root} `;
const current = prefix + offline.version;

/** @param {string} path */
async function fetchWhole(path) {
  const response = await fetch(root + path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: the server answered ${response.status}`);
  // A host that lacks a file may answer with its front page.
  if (path !== "index.html" && response.headers.get("Content-Type")?.startsWith("text/html") && !path.endsWith(".gz")) {
    throw new Error(`${path}: the server sent a web page`);
  }
  // A response that was redirected may not answer a navigation; a copy may.
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  const content = new Uint8Array(await response.arrayBuffer());
  if (await isDamaged(path, content)) throw new Error(`${path}: the content is not what its name says`);
  return new Response(content, { headers });
}

/**
 * Checks a gzipped file against the hash in its name, since one that was caught
 * half uploaded would be kept for good. A host may rewrite the other files.
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} content
 */
async function isDamaged(path, content) {
  const unpackedByHost = /^(.asm|UNTO)/.test(String.fromCharCode(...content.subarray(0, 4)));
  if (!path.endsWith(".gz") || unpackedByHost) return false;
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", content), 0, 6);
  return !path.includes(Array.from(sum, (byte) => byte.toString(16).padStart(2, "0")).join(""));
}

/** @param {string} path */
async function obtain(path) {
  const kept = path.startsWith("assets/") ? await caches.match(root + path) : undefined;
  return kept ?? fetchWhole(path);
}

async function install() {
  const index = await fetchWhole("index.html");
  if (!(await index.clone().text()).includes(offline.script)) throw new Error("index.html is of another version");
  const files = await Promise.all(offline.needed.map(async (path) => ({ path, response: await obtain(path) })));
  await caches.delete(current); // Going back to an earlier version makes it the newest.
  const cache = await caches.open(current);
  await Promise.all(files.map(({ path, response }) => cache.put(root + path, response)));
  await cache.put(root + "index.html", index);
  await scope.skipWaiting();
}

/** Deletes all but this version and the one before, which open tabs may still run. */
async function activate() {
  await caches.delete(`${prefix}handed over`);
  const earlier = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function respond(path, request) {
  const cache = await caches.open(current);
  const kept = (await cache.match(root + path)) ?? (await caches.match(root + path));
  if (kept) return kept;
  if (!offline.onDemand.includes(path)) return fetch(request);
  const response = await fetchWhole(path);
  await cache.put(root + path, response.clone()).catch(console.warn); // The disk may be full.
  return response;
}

scope.addEventListener("install", (/** @type {WorkerEvent} */ event) => event.waitUntil(install()));
scope.addEventListener("activate", (/** @type {WorkerEvent} */ event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (/** @type {WorkerEvent} */ event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  const path = request.url.slice(root.length).replace(/[?#].*/, "") || "index.html";
  if (path === "index.html" || path.startsWith("assets/") || offline.needed.includes(path)) event.respondWith(respond(path, request));
});

// What the edge tests share: a built worker in real workerd, on loopback.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { dist } from "./browser.js";

const root = path.join(dist, "..");
export const edge = path.join(dist, "edge");

/** An entry point that also answers /memory: the largest Go memory so far, in bytes. */
const measured = `
import worker from "./worker.mjs";
let largest = 0, last;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(target, args) {
    const instance = new target(...args);
    largest = Math.max(largest, last?.buffer.byteLength ?? 0);
    last = instance.exports.mem;
    return instance;
  },
});
export default {
  fetch: (request, ...rest) =>
    request.url.endsWith("/memory") ? Response.json(Math.max(largest, last.buffer.byteLength)) : worker.fetch(request, ...rest),
};`;

/**
 * Starts dist/edge, or the given `wasm` in its JavaScript. `bindings` are its
 * variables, and the result's `log()` is all that it has printed.
 */
export async function startWorker({ wasm, bindings = {}, measureMemory = false } = {}) {
  const { Miniflare } = await import("miniflare");
  const script = (name) => ({ type: "ESModule", path: path.join(edge, name) });
  let log = "";
  const miniflare = new Miniflare({
    cf: false,
    host: "127.0.0.1",
    unsafeDirectSockets: [{ host: "127.0.0.1" }],
    compatibilityDate: /compatibility_date = "(.*)"/.exec(readFileSync(path.join(edge, "wrangler.toml"), "utf8"))[1],
    bindings,
    modulesRoot: edge,
    modules: [
      ...(measureMemory ? [{ ...script("measured.mjs"), contents: measured }] : []),
      ...["worker.mjs", "runtime.mjs", "wasm_exec.js"].map(script),
      { type: "CompiledWasm", path: path.join(edge, "app.wasm"), contents: wasm },
    ],
    handleRuntimeStdio(...streams) {
      for (const stream of streams) stream.on("data", (chunk) => (log += chunk));
    },
  });
  // The direct socket leaves out Miniflare's own proxy worker.
  const { origin } = await miniflare.unsafeGetDirectURL();
  return { url: origin, log: () => log, close: () => miniflare.dispose() };
}

/** Compiles a Go package as a worker's module. */
export function compile(goPackage) {
  return inTemporaryFolder((folder) => {
    const file = path.join(folder, "app.wasm");
    const env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
    execFileSync("go", ["build", "-trimpath", "-ldflags", "-s -w", "-o", file, goPackage], { cwd: root, env });
    return readFileSync(file);
  });
}

/** Runs "./build.sh edge" with a bundle, into a folder, and returns the module. */
export function buildWithBundle(bundle, folder) {
  execFileSync(path.join(root, "build.sh"), ["edge", bundle, folder], { stdio: "pipe" });
  return readFileSync(path.join(folder, "app.wasm"));
}

/** Runs "wrangler deploy --dry-run" on a copy of dist/edge, and returns what it says. */
export function deployDryRun() {
  return inTemporaryFolder((folder) => {
    cpSync(edge, folder, { recursive: true });
    const env = { ...process.env, WRANGLER_SEND_METRICS: "false", WRANGLER_HIDE_BANNER: "true", XDG_CONFIG_HOME: folder, NO_COLOR: "1" };
    return execFileSync(path.join(root, "node_modules/.bin/wrangler"), ["deploy", "--dry-run"], { cwd: folder, env, encoding: "utf8" });
  });
}

function inTemporaryFolder(work) {
  const folder = mkdtempSync(path.join(tmpdir(), "untopic-"));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Posts a value as JSON, or a string as it is, to /v1/annotate. */
export function post(url, body, headers = {}) {
  return fetch(`${url}/v1/annotate`, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
}

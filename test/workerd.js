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

/** Returns a made-up abstract of usual length, a different one for each number. */
export function abstract(n) {
  return `Northern peatlands store a third of the world's soil carbon, but little is known about how drainage alters this store over decades. The aim of this study was to measure carbon loss in ${n + 12} drained bogs and to relate it to the depth of the water table. We took cores at three depths from each site between 2015 and 2019, and dated them by radiocarbon. Fluxes of carbon dioxide and methane were measured monthly with closed chambers, and analysed with mixed-effects models. Drained sites lost significantly more carbon than intact ones (mean difference ${n % 90}.4 g per square metre; 95% CI 21 to 96; p < 0.001). Losses rose with the depth of the water table and were greatest in the first ten years after drainage. Methane emissions fell, but did not offset the loss of carbon dioxide at any of the sites. Rewetted plots recovered about half of their former rate of accumulation within five years. These findings suggest that rewetting should begin early, and that inventories underestimate emissions from drained peat. Further research is needed to establish whether the same holds in the tropics.`;
}

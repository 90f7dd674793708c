// What the browser tests share: real browsers, and a static host on loopback.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

/** The folder that ./build.sh writes. */
export const dist = fileURLToPath(new URL("../dist/", import.meta.url));

/** Returns the browser that a variable names, or the first of these names on PATH. */
function find(variable, names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return process.env[variable] || names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

const chromiumPath = find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
const firefoxPath = find("FIREFOX", ["firefox-esr", "firefox"]);

const absence = (variable) => `no ${variable.toLowerCase()} on PATH; install it or set ${variable}`;
const skip = (executable, variable) => !executable && process.env.CI !== "true" && absence(variable);

/** Values for a test's `skip` option. In CI they are false, so a missing browser fails. */
export const skipChromium = skip(chromiumPath, "CHROMIUM");
export const skipFirefox = skip(firefoxPath, "FIREFOX");

/** Resolves to a Playwright browser. */
export async function launchChromium() {
  if (!chromiumPath) throw new Error(absence("CHROMIUM"));
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: chromiumPath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Resolves to a Puppeteer browser, as Playwright drives only its own build of Firefox. */
export async function launchFirefox() {
  if (!firefoxPath) throw new Error(absence("FIREFOX"));
  const { launch } = await import("puppeteer-core");
  return launch({ browser: "firefox", executablePath: firefoxPath, timeout: 120_000 });
}

/** Resolves to the first true value that probe gives. */
export async function until(what, probe) {
  for (const deadline = Date.now() + 90_000; Date.now() < deadline; await sleep(50)) {
    const value = await probe();
    if (value) return value;
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** Resolves to a line for each rule of axe-core that a page or a frame breaks. */
export async function axeViolations(frame, options = {}) {
  await frame.evaluate(createRequire(import.meta.url)("axe-core").source);
  const { violations } = await frame.evaluate((options) => window.axe.run({ iframes: false, preload: false, ...options }), options);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

const mediaTypes = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/**
 * Serves a folder as the plainest host would: no compression, no cache headers.
 *
 * `prefix` is the sub-path, and `headers` are added to every response.
 * `intercept(request, response)` returns true if it has answered by itself.
 * The result's `requests` lists {method, url, headers, body}, as they came.
 */
export async function serve(folder, { prefix = "/", headers = {}, intercept } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray().catch(() => [])).toString();
    requests.push({ method: request.method, url: request.url, headers: request.headers, body });
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (await intercept?.(request, response)) return;

    const { pathname } = new URL(request.url, "http://localhost");
    const file = path.join(folder, pathname.slice(prefix.length), pathname.endsWith("/") ? "index.html" : "");
    const content = pathname.startsWith(prefix) && (await readFile(file).catch(() => null));
    if (!content) response.writeHead(404).end();
    else response.writeHead(200, { "Content-Type": mediaTypes[path.extname(file)] ?? "application/octet-stream" }).end(content);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    requests,
    close: () =>
      new Promise((resolve) => {
        server.close(resolve);
        server.closeAllConnections();
      }),
  };
}

// Times the engine in Chromium's worker against native Go, and the page's first
// result against that of an empty Go worker.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";

import { dist, launchChromium, serve } from "../../test/browser.js";
import { abstract, toLines, untopic } from "../../test/command.js";
import { compile } from "../../test/workerd.js";

const TEXTS = 300;
const VISITS = 9;

const quantile = (values, q) => values.toSorted((a, b) => a - b)[Math.floor(q * values.length)];
const show = (label, value, unit = "ms") => console.log(`${label.padEnd(52)}${value.toFixed(2).padStart(9)} ${unit}`);

const texts = Array.from({ length: TEXTS }, (_, n) => `${abstract(n)} ${abstract(n + 1)}`.split(" ").slice(0, 250).join(" "));

/** Returns the milliseconds that one more text costs the command line. */
function nativeTime() {
  const time = (copies) => {
    const input = toLines(texts.map((text) => ({ text }))).repeat(copies);
    const start = performance.now();
    untopic(["annotate", "--threads", "1", "--format", "jsonl", "--out", "/dev/null"], input);
    return performance.now() - start;
  };
  return quantile([1, 2, 3].map(() => (time(11) - time(1)) / (10 * TEXTS)), 0.5);
}

/** Resolves to each text's round trip, from the first after loading. */
async function workerTimes(browser, host) {
  const page = await browser.newPage();
  await page.goto(`${host.url}blank.html`);
  const times = await page.evaluate(async (texts) => {
    const { annotate } = await (await import("/npm/browser.js")).load();
    const times = [];
    for (const text of texts) {
      const start = performance.now();
      await annotate(text);
      times.push(performance.now() - start);
    }
    return times;
  }, texts);
  await page.close();
  return times;
}

/** Resolves to the time from navigation until a zone is shown, with nothing cached. */
async function firstResult(browser, url) {
  const context = await browser.newContext();
  await context.addInitScript((text) => {
    sessionStorage.setItem("untopic:/site/", JSON.stringify({ version: 1, typed: text }));
    window.shown = new Promise((resolve) => {
      new MutationObserver(() => document.querySelector("[data-zone]") && resolve(performance.now())).observe(document, { subtree: true, childList: true });
    });
  }, texts[0]);
  const page = await context.newPage();
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.shown);
  await context.close();
  return time;
}

const goRoot = execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim();
const extras = {
  "/blank.html": "<!doctype html>",
  "/idle.html": `<!doctype html><script>new Worker("idle.js").onmessage = () => (document.body.innerHTML = "<p data-zone>")</script><body>`,
  "/idle.js": `${readFileSync(path.join(goRoot, "lib/wasm/wasm_exec.js"))}
    const go = new Go();
    fetch("idle.wasm").then((r) => r.arrayBuffer()).then((wasm) => WebAssembly.instantiate(wasm, go.importObject))
      .then(({ instance }) => go.run(instance)).then(() => postMessage(0));`,
  "/idle.wasm": compile("./test/testdata/idle"),
};
const host = await serve(dist, { intercept: ({ url }, response) => extras[url] && response.end(extras[url]) });
const native = nativeTime();
const browser = await launchChromium();
try {
  const visits = [];
  for (let i = 0; i < VISITS; i++) visits.push([await firstResult(browser, `${host.url}idle.html`), await firstResult(browser, `${host.url}site/`)]);
  const [idle, page] = [0, 1].map((side) => quantile(visits.map((visit) => visit[side]), 0.5));
  show("opening to an empty Go worker's reply, median", idle);
  show("opening to the page's first result, median", page);
  show("ratio", page / idle, "×");

  const times = await workerTimes(browser, host);
  show("250 words, native", native);
  show("250 words in the worker, median", quantile(times, 0.5));
  show("250 words in the worker, 95th percentile", quantile(times, 0.95));
  show("median over native", quantile(times, 0.5) / native, "×");
} finally {
  await Promise.all([browser.close(), host.close()]);
}

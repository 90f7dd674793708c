// One bundle gives the same records from Go, the command line, a browser's
// worker and workerd.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";

import { dist, launchChromium, serve, skipChromium as skip } from "./browser.js";
import { abstract, commandLineRecords, fromLines, toLines } from "./command.js";
import { post, startWorker } from "./workerd.js";

const documents = [
  ...Array.from({ length: 20 }, (_, n) => ({ text: abstract(n).split(". ").slice(n % 5, 4 + n).join(". ") })),
  { text: "BACKGROUND: Bogs burn. METHODS: We cored <i>Sphagnum</i> bogs. RESULTS: Half had burnt. © 2021 The Authors." },
  { text: "Let $G$ be a graph on $n \\geq 3$ vertices. We prove that 𝛼(G) ≤ n/2 \\cite{a}. The bound is tight 🌱." },
  { text: "We measured the ﬂux of car-\nbon in\r\nbogs.It fell. Die Moore sind für das Klima von großer Bedeutung und werden nicht genutzt." },
  { sentences: ["We cored bogs. And fens.", "They sank."] },
  { text: "Peat" },
  { text: `${abstract(1)} `.repeat(40) },
].map((document, n) => ({ id: `d${n}`, ...document }));

const sources = {
  Go: () => fromLines(execFileSync("go", ["run", "-trimpath", "./test/testdata/annotate"], { cwd: path.dirname(dist), input: toLines(documents), encoding: "utf8" })),

  async workerd(t) {
    const worker = await startWorker();
    t.after(worker.close);
    return (await (await post(worker.url, { documents })).json()).results;
  },

  async "a worker in Chromium"(t) {
    const host = await serve(path.join(dist, "npm"), { intercept: (request, response) => request.url === "/" && response.end("<!doctype html>") });
    const browser = await launchChromium();
    t.after(() => Promise.all([browser.close(), host.close()]));
    const page = await browser.newPage();
    await page.goto(host.url);
    return page.evaluate(async (documents) => {
      const { annotate } = await import("/browser.js");
      return Promise.all(documents.map((document) => annotate(document)));
    }, documents);
  },
};

for (const [name, annotate] of Object.entries(sources)) {
  test(`${name} gives the command line's records`, { skip: name.includes("Chromium") && skip }, async (t) => {
    const wanted = commandLineRecords(documents);
    assert.deepEqual(wanted.filter((record) => record.error), []);
    assert.deepEqual(await annotate(t), wanted);
  });
}

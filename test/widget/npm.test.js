// The npm package, packed and installed in a project outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { dist, launchChromium, serve, skipChromium } from "../browser.js";
import { commandLineRecord } from "../command.js";
import { abstract } from "./rig.js";

const project = mkdtempSync(path.join(tmpdir(), "untopic-npm-"));
const run = (program, ...args) => execFileSync(program, args, { cwd: project, encoding: "utf8", timeout: 300_000 });

function write(name, content) {
  writeFileSync(path.join(project, name), content);
  return name;
}

const text = `${abstract} The 𝛼 value rose. We stop.`;

before(() => {
  write("package.json", '{"type": "module"}');
  const packed = run("npm", "pack", "--silent", path.join(dist, "npm")).trim();
  run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${packed}`);
});
after(() => rmSync(project, { recursive: true }));

test("it holds the engine, the types and the licences", () => {
  assert.deepEqual(readdirSync(path.join(project, "node_modules/untopic")).sort(), [
    "LICENSE", "README.md", "THIRD-PARTY-NOTICES.txt", "browser.js", "engine.wasm.gz", "index.d.ts", "node.js", "package.json", "untopic.untopic.gz", "worker.js",
  ]);
});

test("in Node it gives the command line's record, and lets the process end", () => {
  const program = write("main.js", 'import { annotate } from "untopic"; console.log(JSON.stringify(await annotate(process.argv[2])));');
  assert.deepEqual(JSON.parse(run(process.execPath, program, text)), commandLineRecord(text));
});

test("its functions keep their promises", async () => {
  const untopic = await import(pathToFileURL(path.join(project, write("again.js", 'export * from "untopic";'))));
  assert.deepEqual(Object.keys(untopic), ["annotate", "dispose", "load", "utf16Offsets"]);

  const annotator = await untopic.load({ bundle: path.join(project, "node_modules/untopic/untopic.untopic.gz") });
  assert.deepEqual(Object.keys(annotator), ["info", "annotate", "dispose"]);
  const record = await untopic.annotate({ id: 7, abstract: text, metadata: { doi: "x" } }, { requirements: { word_limit: 5 } });
  assert.deepEqual([record.id, record.model, record.metadata, record.checklist[0].status], ["7", annotator.info.id, { doi: "x" }, "unmet"]);

  const index = untopic.utf16Offsets(record.text);
  for (const { start, end, text } of record.sentences) assert.equal(record.text.slice(index(start), index(end)), text);
  const corrected = await annotator.annotate({ sentences: ["One. Two.", "Three."] }, { corrections: [{ sentence: 1, zone: "result" }] });
  assert.deepEqual([corrected.sentences.length, corrected.sentences[1].zone, corrected.sentences[1].decided_by], [2, "result", "author"]);

  assert.equal((await annotator.annotate(" ")).error.code, "empty_text");
  await assert.rejects(annotator.annotate([text]), TypeError);
  await assert.rejects(untopic.load({ bundle: new Uint8Array(64) }), /not an untopic bundle/);
  assert.equal((await untopic.annotate(text)).text, text, "a bad bundle leaves the last one in use");

  untopic.dispose();
  await assert.rejects(annotator.annotate(text), /disposed/);
});

test("its types describe a real record, and catch a mistake", () => {
  const record = commandLineRecord(text);
  const program = write("typed.ts", `import { annotate, type Annotated } from "untopic";
    export const real: Annotated = ${JSON.stringify(record)};
    const record = await annotate("Text.", { requirements: { zones: ["method"] } });
    // @ts-expect-error A failed record has no sentences.
    record.sentences;
    if (!record.error) record.sentences[0].zone;`);
  run(process.execPath, path.join(dist, "../node_modules/typescript/bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "--skipDefaultLibCheck", program);
});

test("in a browser it gives the same record from a worker, under the documented policy", { skip: skipChromium }, async (t) => {
  write("index.html", "<!doctype html><title>A site</title>");
  const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'; require-trusted-types-for 'script'; trusted-types untopic";
  const site = await serve(project, { headers: { "Content-Security-Policy": policy } });
  const browser = await launchChromium();
  t.after(() => Promise.all([browser.close(), site.close()]));
  const page = await browser.newPage();
  await page.goto(site.url);

  const { record, globals } = await page.evaluate(async (text) => {
    const before = Object.keys(window);
    const { annotate } = await import("/node_modules/untopic/browser.js");
    return { record: await annotate(text), globals: Object.keys(window).filter((name) => !before.includes(name)) };
  }, text);
  assert.deepEqual(record, commandLineRecord(text));
  assert.deepEqual(globals, []);

  const [worker] = page.workers();
  await Promise.all([new Promise((closed) => worker.on("close", closed)), page.evaluate(async () => (await import("/node_modules/untopic/browser.js")).dispose())]);
});

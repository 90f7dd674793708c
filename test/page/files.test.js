// Files that are dropped on the page: database exports and bundles.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { skipChromium as skip, until } from "../browser.js";
import { abstract, commandLineRecord, fromLines, toLines, trainBundle } from "../command.js";
import { downloaded, draft, drop, field, reading, readingOf, shows, useRig } from "./rig.js";

const rig = useRig();

test("an export is annotated into a table and downloads, by a module that loads only then", { skip }, async (t) => {
  const page = await rig.write(t);
  assert.ok(!rig.host.requests.some(({ url }) => url.includes("files-")));
  const entries = Array.from({ length: 60 }, (_, n) => `TY  - JOUR\r\nTI  - Bog ${n}\r\n${n === 1 ? "" : `AB  - ${abstract(n)}\r\n`}ER  - \r\n`);
  await drop(page, "bogs.ris", entries.join(""));
  await page.waitForSelector("#downloads:visible");
  assert.equal(await page.locator(".records tbody tr").count(), 50);
  assert.match(await page.textContent(".records tbody tr:nth-child(2)"), /no abstract/);

  const { name, text } = await downloaded(page, () => page.click("[data-download=jsonl]"));
  const records = fromLines(text);
  assert.deepEqual([name, records.length], ["bogs-annotated.jsonl", 60]);
  assert.deepEqual(records[59].sentences, commandLineRecord(abstract(59)).sentences);

  await page.click("#next");
  await page.getByRole("button", { name: "Bog 59" }).click();
  await shows(page, "71 drained bogs");
  await page.click("#undo");
  assert.equal(await field(page).inputValue(), draft);
});

test("a long file shows its progress, and cancelling keeps what was done", { skip }, async (t) => {
  const page = await rig.open(t);
  await drop(page, "many.jsonl.gz", gzipSync(toLines(Array.from({ length: 30_000 }, (_, n) => ({ text: abstract(n) })))));
  await page.waitForSelector(".records");
  await until("progress", () => page.$eval("#file-progress", (bar) => bar.value > 0 && bar.value < 1));
  await page.click("#cancel");
  await page.getByText("Cancelled.").waitFor();
  const { name, text } = await downloaded(page, () => page.click("[data-download=jsonl]"));
  assert.equal(name, "many-annotated-partial.jsonl");
  assert.ok(fromLines(text).length < 30_000);
});

test("a file that the page cannot read gets the reason", { skip }, async (t) => {
  const page = await rig.open(t);
  await drop(page, "book.xlsx", "PK\x03\x04 and so on");
  await page.locator("#file-problem", { hasText: /CSV|command line/ }).waitFor();
});

test("a trained bundle replaces the model, and a damaged one changes nothing", { skip }, async (t) => {
  const bundle = trainBundle(t);
  const page = await rig.write(t);
  await drop(page, "half.untopic", readFileSync(bundle).subarray(0, 500));
  await page.locator("#notice-message", { hasText: /half.untopic could not be opened.*truncated/ }).waitFor();
  assert.deepEqual(await reading(page), readingOf(commandLineRecord(draft)));

  await drop(page, "own.untopic", readFileSync(bundle));
  await page.waitForSelector("[data-zone^=zone]");
  assert.deepEqual(await reading(page), readingOf(commandLineRecord(draft, "--model", bundle)));
  await page.click("#use-pretrained");
  await page.waitForSelector("[data-zone=method]");
});

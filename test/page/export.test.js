// What leaves the page, and what must not.

import assert from "node:assert/strict";
import { test } from "node:test";

import { skipChromium as skip, until } from "../browser.js";
import { chooseExport, chooseView, correct, downloaded, draft, drop, enter, exported, field, reading, sentences, shows, useRig } from "./rig.js";

const rig = useRig();

async function copied(page, format) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await chooseExport(page, format);
  return until("the clipboard", () => page.evaluate(() => navigator.clipboard.readText()));
}

const permissions = ["clipboard-read", "clipboard-write"];

test("every export has the author's corrections, and the JSON reopens with them", { skip }, async (t) => {
  const typed = `  ${sentences.join("\n\n")}\t`;
  const page = await rig.write(t, typed, { permissions });
  await correct(page, 3, "conclusion");
  const zones = ["background", "objective", "method", "conclusion"];

  assert.equal(await copied(page, "typed"), typed);
  assert.deepEqual((await copied(page, "structured")).trim().toLowerCase().split(/\n+/), sentences.map((s, i) => `${zones[i]}: ${s.toLowerCase()}`));
  assert.deepEqual(JSON.parse(await exported(page, "labelled")).labels, zones);
  assert.match(await exported(page, "csv"), /Emissions fell.*,conclusion,,author,/);
  assert.match(await exported(page, "html"), /data-sentence="3" data-zone="conclusion"/);

  const saved = await exported(page, "json");
  const other = await rig.open(t);
  await other.waitForSelector("[data-open]:enabled");
  await other.setInputFiles("#picker", { name: "abstract.json", mimeType: "application/json", buffer: Buffer.from(saved) });
  await shows(other, "Emissions");
  assert.equal(await field(other).inputValue(), typed);
  assert.deepEqual((await reading(other)).map((s) => s.zone), zones);
});

test("in print, the reading stands without the controls", { skip }, async (t) => {
  const page = await rig.write(t);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator(":is(button, textarea, input, select, nav):visible").count(), 0);
  assert.equal(await page.locator("[data-sentence]:visible").count(), sentences.length);
});

test("markup in an abstract stays text in the page and in every export", { skip }, async (t) => {
  const hostile = [
    '=HYPERLINK("x") is what we measured in this study.',
    'We saw <img src=x onerror="window.ran=1"> in the results.',
    "We saw &lt;script&gt;window.ran=1&lt;/script&gt; and </textarea><svg onload=window.ran=1> as well.",
    'It was "><iframe srcdoc="x"> at last.',
  ].join(" ");
  const intruders = "img, script, iframe, textarea, [onerror], [onload], [srcdoc]";
  const page = await rig.write(t, hostile, { permissions });
  assert.match(await page.textContent("#reading"), /<script>window.ran=1<\/script>/);
  await page.click("#sentence-1");
  for (const [view, selector] of [["boilerplate", ".faded"], ["template", ".blank"], ["structured", ".group"], ["zones", ".rows"]]) {
    await chooseView(page, view, selector);
    assert.equal(await page.locator(".annotated, .overview").locator(intruders).count(), 0, view);
  }

  assert.equal(await copied(page, "typed"), hostile);
  assert.match(await copied(page, "structured"), /<script>window.ran=1/);
  assert.equal(JSON.parse(await exported(page, "json")).text, hostile);
  assert.equal(JSON.parse(await exported(page, "labelled")).sentences.join(" "), hostile);
  assert.match(await exported(page, "csv"), /,"'=HYPERLINK\(""x""\)/);
  const documents = [await exported(page, "html")];

  await drop(page, "<img src=x onerror=window.ran=1>.jsonl", JSON.stringify({ id: "=1+1", title: "&lt;img src=x onerror=window.ran=1&gt;", text: hostile }));
  await page.waitForSelector("#downloads:visible");
  assert.equal(await page.locator("#file").locator(intruders).count(), 0);
  const download = async (format) => (await downloaded(page, () => page.click(`[data-download=${format}]`))).text;
  for (const format of ["csv", "csv-records"]) assert.doesNotMatch(await download(format), /(^|,)"?=/m);
  documents.push(await download("html"));
  assert.equal(await page.evaluate(() => window.ran), undefined);

  for (const html of documents) {
    const viewer = await page.context().newPage();
    await viewer.setContent(html);
    assert.equal(await viewer.locator(intruders).count(), 0);
    assert.match(await viewer.textContent("main"), /<script>window.ran=1<\/script>/);
  }
});

test("no request carries the text, or goes to another host", { skip }, async (t) => {
  const page = await rig.open(t, { url: "about:blank", serviceWorkers: "allow" });
  const requested = [];
  page.context().on("request", (request) => requested.push(request.url()));
  await page.goto(rig.host.url);
  await enter(page, `${draft} Zanzibar.`);
  await correct(page, 0, "result");
  for (const format of ["json", "csv", "html", "labelled"]) await exported(page, format);
  await drop(page, "zanzibar.ris", "TY  - JOUR\nAB  - We studied Zanzibar.\nER  - \n");
  await page.waitForSelector("#downloads:visible");
  await page.click("#to-model");
  await page.waitForSelector(".heat");

  assert.ok(requested.length > 5);
  assert.deepEqual(requested.filter((url) => !url.startsWith(rig.host.url)), []);
  for (const { method, url, body } of rig.host.requests) assert.ok(method === "GET" && body === "" && !url.includes("?"), url);
  assert.doesNotMatch(JSON.stringify(rig.host.requests), /zanzibar|peatlands/i);
  assert.match(await page.getAttribute("meta[http-equiv]", "content"), /default-src 'none'.*connect-src 'self'/);
});

// Odd texts, failed downloads and a lost worker.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { dist, skipChromium as skip } from "../browser.js";
import { abstract } from "../command.js";
import { draft, enter, field, reading, shows, useRig } from "./rig.js";

const rig = useRig();

test("one word, broken Unicode, a huge text and no text each get a result or a message", { skip }, async (t) => {
  const page = await rig.write(t, "Peat");
  assert.equal((await reading(page)).length, 1);
  assert.notEqual(await page.textContent("#warnings"), "");

  await field(page).evaluate((area) => {
    area.value = "We cored \ud800 bogs.";
    area.dispatchEvent(new InputEvent("input"));
  });
  await shows(page, "\ufffd bogs");

  const huge = Array.from({ length: 100 }, (_, n) => abstract(n)).join(" ");
  assert.ok(huge.length > 100_000);
  await enter(page, `${huge} Done.`);
  assert.equal((await reading(page)).length, 1001);
  await field(page).fill(huge.repeat(2));
  await page.locator("#warnings", { hasText: "the most is 200000" }).waitFor();

  await field(page).fill("");
  await page.getByText("Paste a draft").waitFor();
  assert.equal(await page.textContent("#warnings"), "");
});

test("the page takes keys while the engine is busy", { skip }, async (t) => {
  const page = await rig.write(t);
  const busy = page.workers()[0].evaluate(() => {
    for (const end = Date.now() + 1500; Date.now() < end; );
  });
  await page.keyboard.type(" It lasted.");
  assert.equal(await field(page).inputValue(), `${draft} It lasted.`);
  await busy;
  await shows(page, "lasted");
});

const half = (request, response) => {
  const whole = readFileSync(path.join(dist, "site/assets", path.basename(request.url)));
  return response.end(whole.subarray(0, whole.length >> 1));
};

for (const [fault, file, answer, reason] of [
  ["the bundle is missing", "model-", (_, response) => response.writeHead(404).end(), /could not be downloaded.*404/],
  ["half of the bundle arrives", "model-", half, /arrived incomplete/],
  ["the page's own module is missing", ".wasm", (_, response) => response.writeHead(503).end(), /could not be downloaded.*503/],
]) {
  test(`when ${fault} it says so, keeps the text, and can try again`, { skip }, async (t) => {
    rig.intercept = (request, response) => request.url.includes(file) && answer(request, response);
    const page = await rig.open(t);
    await field(page).fill(draft);
    await page.locator("#failure:visible", { hasText: reason }).waitFor();
    rig.intercept = undefined;
    await page.click("#retry");
    await shows(page, "Emissions");
    assert.equal(await field(page).inputValue(), draft);
  });
}

test("a worker that dies is replaced, without the network", { skip }, async (t) => {
  const page = await rig.write(t);
  const [worker] = page.workers();
  rig.intercept = (request, response) => request.url.endsWith(".gz") && response.writeHead(503).end();
  await Promise.all([worker.waitForEvent("close"), worker.evaluate(() => void setTimeout(close))]);
  await page.keyboard.type(" It lasted.");
  await shows(page, "lasted");
  assert.equal((await reading(page)).length, 5);
});

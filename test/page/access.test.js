// The page for every reader: axe-core, keys, touch, small screens and Firefox.

import assert from "node:assert/strict";
import { test } from "node:test";

import { axeViolations, launchFirefox, skipChromium as skip, skipFirefox } from "../browser.js";
import { commandLineRecord } from "../command.js";
import { chooseView, draft, drop, reading, readingOf, useRig } from "./rig.js";

const rig = useRig();

for (const [colorScheme, width] of [["light", 1400], ["dark", 360]]) {
  test(`no screen has an axe violation or scrolls sideways when ${colorScheme} and ${width} px wide`, { skip }, async (t) => {
    const page = await rig.write(t, `${draft} ${"Long".repeat(30)}.`, { colorScheme, viewport: { width, height: 800 }, reducedMotion: "reduce" });
    const check = async (screen) => {
      assert.deepEqual(await axeViolations(page), [], screen);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), screen);
    };
    await page.fill("#limit", "30");
    await page.click("#sentence-1");
    await page.waitForSelector(".choices");
    for (const [view, selector] of [["boilerplate", ".faded"], ["template", ".blank"], ["structured", ".group"], ["zones", ".rows"]]) {
      await chooseView(page, view, selector);
      await check(view);
    }
    await page.click("#export summary");
    await check("export menu");
    await page.keyboard.press("Escape");
    await page.click("#clear");
    await page.getByText("Paste a draft").waitFor();
    await check("empty");
    await page.click("#to-model");
    await page.waitForSelector(".heat");
    await check("model");
    await drop(page, "bogs.csv", `Title,Abstract\nBogs,"${draft}"\nFens,\n`);
    await page.waitForSelector("#downloads:visible");
    await check("file");
  });
}

test("the keys alone reach a sentence, correct it and return to its text", { skip }, async (t) => {
  const page = await rig.write(t);
  assert.deepEqual(await page.locator("#reading .name").allTextContents(), ["Background", "Objective", "Method", "Result"]);
  const hasFocus = (selector) => page.evaluate((selector) => document.activeElement.matches(selector), selector);
  const tabTo = async (selector, key = "Tab") => {
    for (let presses = 0; !(await hasFocus(selector)); presses++) {
      assert.ok(presses < 20, `${selector} is out of reach`);
      await page.keyboard.press(key);
    }
  };
  await tabTo("#sentence-0");
  await page.keyboard.press("ArrowDown");
  await page.getByText("Sentence 2").waitFor();
  await tabTo("[data-choose=result]");
  await page.keyboard.press("Enter");
  await page.waitForSelector("#sentence-1[data-zone=result]");
  await tabTo("[data-edit]", "Shift+Tab");
  await page.keyboard.press("Enter");
  assert.match(await page.evaluate(() => ((area) => area.value.slice(area.selectionStart, area.selectionEnd))(document.activeElement)), /^The aim .* recovery\.$/);
});

test("a finger can correct a sentence on a phone", { skip }, async (t) => {
  const page = await rig.write(t, draft, { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });
  await page.tap("#sentence-2");
  await page.tap("[data-choose=result]");
  await page.waitForSelector("#sentence-2[data-zone=result]");
});

test("the main path works in Firefox", { skip: skip || skipFirefox }, async (t) => {
  const firefox = await launchFirefox();
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  page.setDefaultTimeout(90_000);
  await page.goto(rig.host.url);
  await page.type("#abstract", draft);
  await page.waitForFunction(() => document.getElementById("reading").textContent.includes("0.01)."));
  assert.deepEqual(await reading(page), readingOf(commandLineRecord(draft)));

  await page.$eval("#sentence-2", (sentence) => sentence.click());
  await (await page.waitForSelector("[data-choose=result]")).click();
  await page.waitForSelector("#sentence-2[data-zone=result]");
  await page.reload();
  await page.waitForSelector("#sentence-2[data-zone=result]");
});

// What an author does on the page: paste, type, look, cut and correct.

import assert from "node:assert/strict";
import { test } from "node:test";

import { skipChromium as skip, until } from "../browser.js";
import { commandLineRecord, untopic } from "../command.js";
import { chooseView, correct, draft, enter, field, reading, readingOf, sentences, shows, useRig } from "./rig.js";

const rig = useRig();

test("a text pasted before the engine has arrived gets its zones and marks, from a worker", { skip }, async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  rig.intercept = async (request) => void (request.url.includes("model-") && (await held));
  const page = await rig.open(t);
  await field(page).fill(draft);
  await until("some progress", () => page.$eval("#progress", (bar) => bar.value > 0.2 && bar.value < 1));
  assert.ok(await page.isVisible("#loading"));
  release();

  await shows(page, "Emissions");
  const shown = await reading(page);
  assert.deepEqual(shown, readingOf(commandLineRecord(draft)));
  assert.deepEqual(shown.map((s) => s.zone), ["background", "objective", "method", "result"]);
  assert.match(shown[0].marks[0], /^Little is known about/);
  assert.equal(page.workers().length, 1);
  assert.ok(await page.isHidden("#loading"));
});

test("typing keeps the caret, the undo history and the sentences that did not change", { skip }, async (t) => {
  const page = await rig.write(t);
  const first = await page.$("#sentence-0");
  await page.$eval("#reading", (pane) => {
    window.fewest = Infinity;
    new MutationObserver(() => (window.fewest = Math.min(window.fewest, pane.querySelectorAll("[data-sentence]").length))).observe(pane, { childList: true, subtree: true });
  });
  const at = draft.indexOf(" for six");
  await field(page).evaluate((area, at) => area.setSelectionRange(at, at), at);
  const typed = " in the north";
  await page.keyboard.type(typed, { delay: 15 });
  await shows(page, "the north for six");
  assert.deepEqual(await reading(page), readingOf(commandLineRecord(draft.slice(0, at) + typed + draft.slice(at))));
  assert.equal(await field(page).evaluate((area) => area === document.activeElement && area.selectionStart), at + typed.length);
  assert.ok(await first.evaluate((sentence) => sentence.isConnected));
  assert.equal(await page.evaluate(() => window.fewest), sentences.length);

  for (let i = 0; i < typed.length && (await field(page).inputValue()) !== draft; i++) await page.keyboard.press("Control+z");
  await shows(page, "sites for six");
  assert.equal(await field(page).inputValue(), draft);
});

test("the last of many quick changes is the one that is shown", { skip }, async (t) => {
  const page = await rig.write(t);
  await field(page).evaluate((area, long) => {
    for (const text of [long, "We cored bogs.", long, "We dated the cores."]) {
      area.value = text;
      area.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
    }
  }, `${draft} `.repeat(100));
  await shows(page, "dated");
  await chooseView(page, "boilerplate", ".faded");
  assert.deepEqual((await reading(page)).map((s) => s.text), ["We dated the cores."]);
});

test("an input method composes undisturbed", { skip }, async (t) => {
  const page = await rig.write(t, "We studied the word");
  const input = await page.context().newCDPSession(page);
  await page.keyboard.type(" ");
  await input.send("Input.imeSetComposition", { text: "でい", selectionStart: 2, selectionEnd: 2 });
  await shows(page, "でい");
  await input.send("Input.imeSetComposition", { text: "でいたん", selectionStart: 4, selectionEnd: 4 });
  await input.send("Input.insertText", { text: "泥炭" });
  await shows(page, "泥炭");
  assert.equal(await field(page).inputValue(), "We studied the word 泥炭");
});

test("pastes from Word, a PDF and LaTeX are read as prose, and left as they are", { skip }, async (t) => {
  const page = await rig.open(t);
  for (const [pasted, wanted] of [
    ["We cored 14\u00a0“wet” bogs\u00a0– all of them.\u2028Losses fell by 3.5\u00a0t.", ["We cored 14 “wet” bogs – all of them.", "Losses fell by 3.5 t."]],
    ["We measured the ﬂux of car-\nbon in\nbogs. It fell\nin winter.", ["We measured the flux of carbon in bogs.", "It fell in winter."]],
    ["We prove an \\emph{optimal} bound.\nIt holds for 5\\% of \\textbf{all} graphs.", ["We prove an optimal bound.", "It holds for 5% of all graphs."]],
  ]) {
    await enter(page, pasted);
    assert.deepEqual((await reading(page)).map((s) => s.text.replace(/\s/g, " ")), wanted);
    assert.equal(await field(page).inputValue(), pasted);
  }
});

test("each example is marked as made up, and the draft that it replaced can be had back", { skip }, async (t) => {
  const page = await rig.write(t);
  for (const [name, word] of [["Medicine", "amber"], ["Computing", "Wayword"], ["Ecology", "beetles"]]) {
    await page.getByRole("button", { name }).click();
    await shows(page, word);
    assert.ok(await page.isVisible("#made-up"));
  }
  await page.click("#undo");
  await shows(page, "peatlands");
  assert.ok(await page.isHidden("#made-up"));
});

test("each view shows the record", { skip }, async (t) => {
  const text = [...sentences, "We also dated the cores by radiocarbon."].join(" ");
  const record = commandLineRecord(text);
  const page = await rig.write(t, text);
  assert.match(await page.textContent("#reading"), /not a list of things to cut/);

  await chooseView(page, "boilerplate", ".faded");
  const colour = (selector) => page.$eval(selector, (el) => getComputedStyle(el).color);
  assert.notEqual(await colour("#reading mark"), await colour("#reading .sentence"));

  await chooseView(page, "template", ".blank");
  assert.deepEqual((await reading(page)).map((s) => s.text), record.sentences.map((s) => s.template));

  await correct(page, 4, "method");
  await chooseView(page, "structured", ".group");
  assert.deepEqual(await page.locator(".group h3 .name").allTextContents(), ["Background", "Objective", "Method", "Result"]);
  assert.deepEqual((await reading(page)).map((s) => s.text), [0, 1, 2, 4, 3].map((i) => record.sentences[i].text));
});

test("the structure stands beside a field's norm, with formulae for what is missing", { skip }, async (t) => {
  const page = await rig.write(t, sentences.slice(0, 3).join(" "));
  assert.equal(await page.locator("#structure svg.bar").count(), 2);
  assert.match(await page.textContent("#structure .notes"), /conclusion/);
  const { formulae } = JSON.parse(untopic(["inspect", "--format", "json"])).zones.find((zone) => zone.name === "conclusion");
  assert.deepEqual(await page.locator(".offer", { hasText: "Conclusion" }).locator("li").allTextContents(), formulae.slice(0, 5));
  await page.selectOption("#field", "math");
  await page.getByText("Usual in mathematics").waitFor();
});

test("a limit shows the excess, beside the words of each sentence and zone", { skip }, async (t) => {
  const page = await rig.write(t);
  const counts = sentences.map((s) => String(s.split(" ").length));
  assert.deepEqual(await page.locator("#reading .count [aria-hidden]").allTextContents(), counts);
  assert.deepEqual((await page.locator(".shares tbody td:nth-child(2)").allTextContents()).slice(0, 4), counts);

  await page.fill("#limit", String(draft.split(" ").length - 3));
  await page.getByText("3 words over the limit").first().waitFor();
  assert.equal((await page.locator(".excess").allTextContents()).join("").trim(), "(p < 0.01).");
  await page.selectOption("#unit", "character_limit");
  await page.fill("#limit", String(draft.length + 5));
  await page.getByText("5 characters left").waitFor();
  assert.equal(await page.locator(".excess").count(), 0);
});

test("a correction survives edits elsewhere and a reload, and one control clears it all", { skip }, async (t) => {
  const page = await rig.write(t);
  await page.click("#sentence-2");
  const { probabilities } = commandLineRecord(draft).sentences[2];
  assert.ok(Math.abs(parseFloat((await page.textContent("[data-choose=method] .chance")).replace(/[<>]/, "")) - 100 * probabilities.method) <= 1);
  await correct(page, 2, "conclusion");

  const longer = `Bogs store carbon. ${draft} It lasted.`;
  await enter(page, longer);
  assert.equal((await reading(page))[3].zone, "conclusion");
  await page.reload();
  await shows(page, "lasted");
  assert.equal(await field(page).inputValue(), longer);
  assert.equal((await reading(page))[3].zone, "conclusion");

  await page.getByRole("button", { name: "Clear draft" }).click();
  await page.waitForSelector("#reading [data-sentence]", { state: "detached" });
  assert.deepEqual(await page.evaluate(() => [localStorage.length, sessionStorage.length]), [0, 0]);
});

test("a draft that was stored in version 1 opens whole", { skip }, async (t) => {
  const correction = { start: 15, end: 25, text: "They sank.", zone: "other" };
  const stored = { version: 1, typed: "We cored bogs. They sank.", view: "structured", draft: { text: "We cored bogs. They sank.", field: "math", corrections: [correction], requirements: { word_limit: 4 } } };
  const origins = [{ origin: new URL(rig.host.url).origin, localStorage: [{ name: "untopic:/tools/untopic/", value: JSON.stringify(stored) }] }];
  const page = await rig.open(t, { storageState: { cookies: [], origins } });
  await page.waitForSelector(".group #sentence-1[data-zone=other]");
  assert.deepEqual([await field(page).inputValue(), await page.inputValue("#limit"), await page.inputValue("#field")], [stored.typed, "4", "math"]);
});

test("the model page draws the loaded bundle", { skip }, async (t) => {
  const model = JSON.parse(untopic(["inspect", "--format", "json"]));
  const page = await rig.open(t, { url: `${rig.host.url}#/model` });
  await page.waitForSelector(".heat");
  const cards = await page.locator(".zone-card").allTextContents();
  assert.equal(cards.length, model.zones.length);
  assert.ok(cards[0].includes(model.zones[0].formulae[0]) && cards[0].includes(model.zone_words[0][0]));
  const start = await page.locator(".heat tbody tr").first().locator("td").allTextContents();
  start.forEach((cell, z) => assert.ok(Math.abs(cell - 100 * model.transitions.at(-1)[z]) <= 0.5));
  assert.equal(await page.locator(".topics li").count(), model.topics.length);
});

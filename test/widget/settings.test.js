// The widget's public contract: journals depend on every name that is spelt here.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { dist, skipChromium as skip, until } from "../browser.js";
import { commandLineRecord, trainBundle } from "../command.js";
import { abstract, sentences, useRig } from "./rig.js";

const rig = useRig();

const field = `<textarea id="abstract" lang="de">${abstract}</textarea><div id="aside"></div>`;
const plainField = `<textarea id="abstract">${abstract}</textarea>`;
const words = abstract.split(" ").length;

const written = {
  field: "#abstract",
  container: "#aside",
  "required-zones": "method, conclusion",
  "word-limit": "20",
  "character-limit": "900",
  "zone-names": '{"method": "Design <b>"}',
  "field-of-study": "math",
  theme: "dark",
  language: "en-GB",
  strings: '{"panel_requirements": "<i>Exigences</i>", "panel_title": "Votre résumé"}',
  locale: "fr",
};
const given = {
  field: "#abstract",
  container: "#aside",
  requiredZones: ["method", "conclusion"],
  wordLimit: 20,
  characterLimit: 900,
  zoneNames: { method: "Design <b>" },
  fieldOfStudy: "math",
  theme: "dark",
  language: "en-GB",
  strings: { panel_requirements: "<i>Exigences</i>", panel_title: "Votre résumé" },
  locale: "fr",
};
const spellings = {
  attributes: () => rig.line(Object.entries(written).map(([name, value]) => `data-${name}='${value}'`).join(" "), "?word-limit=7"),
  "a query string": () => rig.line("", `?${new URLSearchParams(written)}`),
  JavaScript: () => `${rig.line("")}<script>untopic.attach(${JSON.stringify(given)})</script>`,
};

for (const [spelling, line] of Object.entries(spellings)) {
  test(`every setting can be given by ${spelling}`, { skip }, async (t) => {
    const form = await rig.open(t, field + line());
    const { checklist, structure } = await form.result();
    assert.deepEqual(checklist.slice(0, 2).map(({ rule, zone }) => [rule, zone]), [["zone", "method"], ["zone", "conclusion"]]);
    assert.equal(checklist[0].status, "met");
    assert.deepEqual(checklist.slice(2), [
      { rule: "word_limit", status: "unmet", count: words, limit: 20 },
      { rule: "character_limit", status: "met", count: abstract.length, limit: 900 },
    ]);
    assert.equal(structure.field, "math");

    const panel = form.panel();
    assert.equal(await form.page.locator("#aside > untopic-panel iframe").getAttribute("title"), "Votre résumé");
    assert.equal(await panel.locator("h2").innerText(), "<i>Exigences</i>");
    assert.match(await panel.locator(".checklist .met").first().textContent(), /^Design <b>/);
    assert.deepEqual(await panel.locator("html").evaluate((root) => [root.lang, getComputedStyle(root).colorScheme]), ["fr", "dark"]);
    assert.deepEqual(form.complaints, []);
  });
}

test("attach, update and detach, and what they refuse", { skip }, async (t) => {
  const form = await rig.open(t, plainField + rig.line(""));
  const { page } = form;
  const surface = await page.evaluate(() => {
    window.widget = window.untopic.attach({ field: document.getElementById("abstract"), requiredZones: ["result"] });
    return [Object.keys(window.untopic), Object.keys(window.widget)];
  });
  assert.deepEqual(surface, [["attach"], ["update", "detach"]]);
  assert.deepEqual((await form.result()).checklist, [{ rule: "zone", status: "met", zone: "result" }]);

  // The checklist is live.
  await page.fill("#abstract", sentences[1]);
  assert.equal((await form.result((record) => record.text === sentences[1])).checklist[0].status, "unmet");
  await form.panel().locator(".checklist .unmet").waitFor();

  await page.evaluate(() => window.widget.update({ requiredZones: null, wordLimit: 10, locale: "ar" }));
  assert.deepEqual((await form.result()).checklist, [{ rule: "word_limit", status: "met", count: 10, limit: 10 }]);
  assert.equal(await form.panel().locator("html").getAttribute("dir"), "rtl");

  await page.evaluate(() => window.widget.update({ requiredZones: ["methods"] }));
  assert.equal((await form.result()).error.code, "invalid_option");
  await until("a warning", () => form.complaints.some((complaint) => /no zone "methods".*method, result/.test(complaint)));

  const refusals = await page.evaluate(() =>
    [{}, { field: "#a", wordlimit: 1 }, { field: "##" }, { field: "#a", wordLimit: -1 }, { field: "#a", requiredZones: "method" }].map((settings) => {
      try {
        return window.untopic.attach(settings) && "accepted";
      } catch (error) {
        return String(error).split(";")[0];
      }
    }),
  );
  assert.deepEqual(refusals, [
    'TypeError: say which field to watch, as in data-field="#abstract"',
    'TypeError: there is no setting "wordlimit"',
    "TypeError: field must be a CSS selector or an element",
    "TypeError: wordLimit must be a whole number",
    "TypeError: requiredZones must be a list of zones",
  ]);

  await page.evaluate(() => window.widget.detach());
  assert.equal(await page.locator("untopic-panel").count(), 0);
});

test("a malformed attribute is reported, and the rest still work", { skip }, async (t) => {
  const form = await rig.open(t, plainField + rig.line('data-field="#abstract" data-word-limit="many" data-strings="{" data-character-limit="900"'), { colorScheme: "dark" });
  assert.deepEqual((await form.result()).checklist.map((check) => check.rule), ["character_limit"]);
  assert.deepEqual(form.complaints.map((complaint) => complaint.split(" must ")[0]), ["untopic: word-limit", "untopic: strings"]);
  // The form is light whatever the system is, and so is its panel.
  assert.equal(await form.panel().locator("html").getAttribute("data-theme"), "light");
});

test("widget-strings.json translates every word of the panel", { skip }, async (t) => {
  const keys = Object.keys(JSON.parse(readFileSync(path.join(dist, "site/widget-strings.json"))));
  const strings = Object.fromEntries(keys.map((key) => [key, "ж"]));
  const settings = { field: "#abstract", strings, requiredZones: ["method", "conclusion"], wordLimit: 20 };
  const form = await rig.open(t, `${plainField}${rig.line("")}<script>untopic.attach(${JSON.stringify(settings)})</script>`);
  await form.result();
  const untranslated = await form.panel().locator("body").evaluate((body) => {
    for (const english of body.querySelectorAll(".text, .formulae")) english.remove();
    return body.textContent.match(/[a-z]+/gi);
  });
  assert.equal(untranslated, null);
});

test("a journal's own bundle is used, and its unnamed zones drive no checklist", { skip }, async (t) => {
  const bundle = trainBundle(t);
  rig.journal.files.set("/own.untopic", { body: readFileSync(bundle) });
  rig.journal.files.set("/broken.untopic", { body: readFileSync(bundle).subarray(0, 100) });

  const expected = commandLineRecord(abstract, "--model", bundle);
  const required = `method,${expected.sentences[0].zone}`;
  const form = await rig.open(t, plainField + rig.line(`data-field="#abstract" data-bundle="own.untopic" data-required-zones="${required}" data-word-limit="99"`));
  assert.deepEqual(await form.result(), { ...expected, checklist: [{ rule: "word_limit", status: "met", count: words, limit: 99 }] });
  assert.match(await form.panel().locator(".name").first().textContent(), /^Zone \d$/);
  assert.equal(await form.panel().locator(".checklist li").count(), 1);
  assert.ok(!rig.host.requests.some((request) => request.url.includes("model-")), "the pretrained bundle is not fetched");

  for (const [name, reason] of [["broken.untopic", /truncated/], ["absent.untopic", /absent\.untopic.*404/]]) {
    await form.page.evaluate((bundle) => void window.untopic.attach({ field: "#abstract", bundle }), name);
    assert.match((await form.failure()).message, reason);
  }
});

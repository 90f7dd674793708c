// Each kind of field, and fields that come and go.

import assert from "node:assert/strict";
import { test } from "node:test";

import { skipChromium as skip, until } from "../browser.js";
import { commandLineRecord } from "../command.js";
import { abstract, sentences, useRig } from "./rig.js";

const rig = useRig();

const zonesShown = (panel) => panel.locator("[data-zone]").evaluateAll((all) => all.map((sentence) => sentence.dataset.zone));
const texts = (record) => record.sentences?.map((sentence) => sentence.text);

test("a textarea gets the command line's record, and is sent byte for byte", { skip }, async (t) => {
  const form = await rig.open(t, `<textarea id="abstract" name="abstract"></textarea>${rig.line('data-field="#abstract"')}`);
  const pasted = `  ${abstract}\n\n\tThe 𝛼 of cafe\u0301s\u00a0is <img src=x onerror=alert(1)> &amp; “odd”. `;
  await form.page.focus("#abstract");
  await form.page.keyboard.insertText(pasted);
  await form.result((record) => record.text === pasted);
  await form.page.keyboard.type("We stop.  ");

  const typed = `${pasted}We stop.  `;
  const record = await form.result((record) => record.text === typed);
  assert.deepEqual(record, commandLineRecord(typed));
  assert.deepEqual(await zonesShown(form.panel()), record.sentences.map((sentence) => sentence.zone));
  assert.equal(await form.panel().locator("mark").count(), record.sentences.flatMap((sentence) => sentence.boilerplate).length);
  assert.equal(await form.panel().locator("img").count(), 0);
  assert.equal(await form.page.evaluate(() => document.activeElement.id), "abstract");
  assert.deepEqual(form.complaints, []);

  // Every browser sends a line break as CR LF.
  assert.equal(await form.submit(), String(new URLSearchParams({ abstract: typed.replaceAll("\n", "\r\n") })));
});

test("a contenteditable is read by its paragraphs, and never touched", { skip }, async (t) => {
  const markup = `<p>${sentences[0]}</p><p>We <b>measured</b> it.</p>`;
  const form = await rig.open(t, `<div id="abstract" contenteditable>${markup}</div>${rig.line('data-field="#abstract"')}`);
  assert.deepEqual(texts(await form.result()), [sentences[0], "We measured it."]);

  await form.page.focus("#abstract");
  await form.page.keyboard.press("Control+End");
  await form.page.keyboard.type(" It fell.");
  await form.result((record) => texts(record).at(-1) === "It fell.");
  assert.equal(await form.page.innerHTML("#abstract"), markup.replace("it.", "it. It fell."));
});

/** Loads TinyMCE after the widget, as a single-page application does. */
async function startEditor(page, version, options) {
  await page.addScriptTag({ url: `/tinymce${version}/tinymce.min.js` });
  await page.evaluate(async (options) => {
    window.start = async () => void (await window.tinymce.init({ selector: "#abstract", license_key: "gpl", menubar: false, toolbar: false, ...options }));
    await window.start();
  }, options);
}

for (const version of [5, 6, 7]) {
  test(`TinyMCE ${version} is followed through typing, undo and replacement, and its content is left alone`, { skip }, async (t) => {
    const form = await rig.open(t, `${rig.line('data-field="#abstract"')}<textarea id="abstract" name="abstract"></textarea>`);
    const { page } = form;
    await startEditor(page, version);
    assert.equal(await page.evaluate(() => window.tinymce.majorVersion), String(version));

    await page.frameLocator("#abstract_ifr").locator("body").click();
    await page.keyboard.insertText(sentences[1]);
    await page.keyboard.press("Enter");
    await page.keyboard.type("It fell.");
    const record = await form.result((record, id) => id === "abstract" && record.text.endsWith("It fell."));
    assert.deepEqual(texts(record), [sentences[1], "It fell."]);
    const [editorBox, panelBox] = [await page.locator(".tox-tinymce").boundingBox(), await page.locator("untopic-panel").boundingBox()];
    assert.ok(panelBox.y >= editorBox.y + editorBox.height && panelBox.height > 50, "the panel stands under the editor");

    await page.evaluate(() => window.tinymce.activeEditor.undoManager.transact(() => window.tinymce.activeEditor.setContent("<p>We set <em>this</em>.</p>")) && 0);
    await form.result((record) => record.text.trim() === "We set this.");
    form.events.length = 0;
    await page.keyboard.press("Control+z");
    await form.result((record) => record.text.endsWith("It fell."));

    await page.evaluate(() => {
      window.tinymce.remove();
      return window.start();
    });
    await page.frameLocator("#abstract_ifr").locator("p").last().click();
    await page.keyboard.press("End");
    await page.keyboard.type(" Again.");
    await form.result((record) => texts(record).at(-1) === "Again.");
    assert.equal(await page.locator("untopic-panel").count(), 1);
    assert.equal(new URLSearchParams(await form.submit()).get("abstract"), `<p>${sentences[1]}</p>\r\n<p>It fell. Again.</p>`);
  });
}

test("an inline TinyMCE is read without its helper elements", { skip }, async (t) => {
  const form = await rig.open(t, `<div id="abstract"><p>${sentences[2]}</p></div>${rig.line('data-field="#abstract"')}`);
  await startEditor(form.page, 7, { inline: true });
  await form.page.click("#abstract");
  await form.page.keyboard.press("End");
  await form.page.keyboard.press("Control+b"); // This inserts an invisible character.
  await form.page.keyboard.type(" Yes.");
  await form.result((record) => record.text.replaceAll("\u00a0", " ").trim() === `${sentences[2]} Yes.`);
});

test("fields that appear late, are replaced, hidden or removed all use one engine", { skip }, async (t) => {
  const form = await rig.open(t, `<div id="slot"></div>${rig.line('data-field="#first"')}${rig.line('data-field=".more" data-word-limit="5"')}`);
  const { page } = form;
  const fill = (html) => page.evaluate((html) => void (document.getElementById("slot").innerHTML = html), html);

  await fill(`<textarea id="first">${sentences[0]}</textarea>`);
  await form.result((record) => record.text === sentences[0]);

  await fill(`<textarea id="first">${sentences[1]}</textarea>
    <textarea id="fr" class="more" lang="fr">Nous mesurons les flux de gaz.</textarea>
    <textarea id="de" class="more">Wir haben die Gasflüsse an vierzehn Standorten über sechs Jahre gemessen, und sie sind deutlich gesunken.</textarea>`);
  assert.equal((await form.result((record) => record.text === sentences[1])).checklist, undefined);
  assert.deepEqual((await form.result((_, id) => id === "fr")).checklist, [{ rule: "word_limit", status: "unmet", count: 6, limit: 5 }]);
  await form.result((_, id) => id === "de");
  for (const [index, words] of [[1, 6], [2, 16]]) {
    const lines = (await form.panel(index).locator("body").innerText()).split("\n").filter(Boolean);
    assert.deepEqual(lines, [`${words} of at most 5 words`, "In this language, only the words are counted."]);
  }

  // A script's change fires no event.
  await page.evaluate(() => void (document.getElementById("first").value = ""));
  await form.result((record) => record.error?.code === "empty_text");
  await page.evaluate(() => {
    document.getElementById("fr").hidden = true;
    document.getElementById("de").remove();
  });
  await page.locator("untopic-panel").nth(1).waitFor({ state: "hidden" });
  await until("a panel to go", async () => (await page.locator("untopic-panel").count()) === 2);

  assert.equal(await page.locator("untopic-engine").count(), 1);
  for (const name of ["engine-", "model-", "worker-"]) {
    assert.equal(rig.host.requests.filter((request) => request.url.includes(name)).length, 1, name);
  }
});

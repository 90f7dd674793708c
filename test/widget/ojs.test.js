// The plugin's archive, in PHP, against the stand-ins for OJS in ojs/.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";

import { dist, serve, skipChromium } from "../browser.js";
import { abstract, useRig } from "./rig.js";

const installed = ["php", "msgfmt"].every((program) => !spawnSync(program, ["--version"]).error) && existsSync("/usr/share/php/smarty4");
const skip = skipChromium || (!installed && process.env.CI !== "true" && "this needs Debian's php-cli, smarty4 and gettext");

const rig = useRig();
const root = mkdtempSync(path.join(tmpdir(), "untopic-ojs-"));
const plugin = path.join(root, "plugins/generic/untopic");
const run = (program, ...args) => execFileSync(program, args, { cwd: root, encoding: "utf8", stdio: "pipe" });

const sections = [
  { id: 1, contextId: 1, title: "Articles", wordCount: 30 },
  { id: 2, contextId: 1, title: 'Notes & <b>"queries"</b>', wordCount: null },
  { id: 3, contextId: 2, title: "Of another journal", wordCount: 10 },
];

function request(changes) {
  const journal = { id: 1, sectionId: 1, sections, locale: "en", enabled: true, settings: {}, template: "submission/wizard.tpl", method: "GET", query: "", ...changes };
  return JSON.parse(run("php", fileURLToPath(new URL("ojs/request.php", import.meta.url)), JSON.stringify(journal)));
}

const settingsIn = ({ scripts }) => JSON.parse(/attach\((.*)\);/.exec(scripts)[1]);

before(() => {
  if (!skip) run("php", "-r", "(new PharData($argv[1]))->extractTo('plugins/generic', null, true);", path.join(dist, "untopic-ojs.tar.gz"));
});
after(() => rmSync(root, { recursive: true }));

test("the archive has what OJS looks for", { skip }, () => {
  const version = Object.fromEntries([...readFileSync(path.join(plugin, "version.xml"), "utf8").matchAll(/<([\w-]+)>([^<\n]+)</g)].map((match) => match.slice(1)));
  assert.deepEqual([version.application, version.type, version.class], ["untopic", "plugins.generic", "UntopicPlugin"]);
  assert.match(version.release, /^\d+\.\d+\.\d+\.\d+$/);
  for (const name of ["locale.po", "panel.po"]) run("msgfmt", "--check", "--output-file=/dev/null", path.join(plugin, "locale/en", name));
});

test("it adds the widget to the wizard alone, and only when enabled", { skip }, () => {
  const reply = request({});
  assert.deepEqual([reply.name, reply.aborted, reply.actions.map((action) => action.id)], ["untopic abstract guide", false, ["settings"]]);
  assert.deepEqual([settingsIn(reply).wordLimit, settingsIn(reply).requiredZones], [30, []]);
  assert.equal(settingsIn(request({ sectionId: 2 })).wordLimit, 0);
  assert.equal(request({ template: "submission/start.tpl" }).scripts, "");
  const disabled = request({ enabled: false });
  assert.deepEqual([disabled.scripts, disabled.actions], ["", []]);
});

test("the settings form saves each section's zones, and nothing else", { skip }, async (t) => {
  const show = (settings) => request({ query: "verb=settings", settings }).message.content;
  const form = await rig.visit(t, rig.journal.publish(""));
  const load = (html) => form.page.setContent(`<script>$ = () => {}</script>${html}`);
  await load(show({}));
  assert.deepEqual(await form.page.locator("tbody th").allInnerTexts(), [sections[0].title, sections[1].title]);
  await form.page.getByLabel("Articles: Method").check();
  await form.page.getByLabel(`${sections[1].title}: Conclusion`).check();
  const query = await form.page.locator("form").evaluate((form) => `${new URL(form.action).searchParams}&${new URLSearchParams(new FormData(form))}`);

  const stray = "&requiredZones[1][]=nonsense&requiredZones[1][][]=result&requiredZones[3][]=method";
  const { settings } = request({ method: "POST", query: query + stray });
  assert.deepEqual(settings, { 1: { requiredZones: { 1: ["method"], 2: ["conclusion"] } } });
  assert.deepEqual(settingsIn(request({ settings, sectionId: 2 })).requiredZones, ["conclusion"]);
  await load(show(settings));
  assert.deepEqual(await form.page.locator(":checked").evaluateAll((boxes) => boxes.map((box) => box.value)), ["method", "conclusion"]);

  assert.deepEqual(request({ method: "GET", query }).settings, []);
  assert.deepEqual(request({ method: "POST", query: query.replace("=token", "=stale") }).settings, []);
});

for (const [release, tinymce] of [["3.4", 5], ["3.5", 7]]) {
  test(`it runs from its own files, translated, on an imitation of the wizard of OJS ${release}`, { skip }, async (t) => {
    mkdirSync(path.join(plugin, "locale/pt_BR"), { recursive: true });
    writeFileSync(path.join(plugin, "locale/pt_BR/panel.po"), 'msgid "plugins.generic.untopic.panel.zone.method"\nmsgstr "Método </script>"\n');
    const { name, scripts } = request({ locale: "pt_BR", settings: { 1: { requiredZones: { 1: ["method"] } } } });
    assert.equal(name, "untopic abstract guide");

    // The scripts come first, and the editors are mounted later, one for each language.
    const id = (locale) => `titleAbstract-abstract-control-${locale}`;
    writeFileSync(path.join(root, "index.html"), `<!doctype html><title>Wizard</title>${scripts}<script src="${rig.journal.url}tinymce${tinymce}/tinymce.min.js"></script><div id="app"></div>`);
    const ojs = await serve(root, { prefix: "/ojs/" });
    t.after(() => ojs.close());
    const form = await rig.visit(t, ojs.url);
    await form.page.evaluate(async (html) => {
      document.getElementById("app").innerHTML = html;
      const mimicFocus = (editor) => ["focus", "blur"].forEach((event) => editor.fire(event));
      await window.tinymce.init({ selector: "textarea", license_key: "gpl", menubar: false, toolbar: false, init_instance_callback: mimicFocus });
    }, `<textarea id="${id("en")}"></textarea><div id="second" hidden><textarea id="${id("pt_BR")}"></textarea></div>`);
    await form.page.waitForTimeout(600);
    assert.equal(await form.page.locator("untopic-engine").count(), 0, "a mimicked focus loads nothing");

    await form.page.frameLocator(`#${id("en")}_ifr`).locator("body").click();
    await form.page.keyboard.insertText(abstract);
    assert.deepEqual((await form.result()).checklist, [
      { rule: "zone", status: "met", zone: "method" },
      { rule: "word_limit", status: "unmet", count: abstract.split(" ").length, limit: 30 },
    ]);
    assert.match(await form.panel().locator(".checklist").innerText(), /Método <\/script>/);
    assert.equal(await form.panel().locator("html").getAttribute("lang"), "pt-BR");

    await form.page.evaluate(() => void (document.getElementById("second").hidden = false));
    await form.page.frameLocator(`#${id("pt_BR")}_ifr`).locator("body").click();
    await form.page.keyboard.insertText("Medimos o fluxo.");
    assert.equal((await form.result((_, field) => field === id("pt_BR"))).warnings[0].code, "unknown_language");
    await form.panel(1).getByText("3 of at most 30 words").waitFor();
  });
}

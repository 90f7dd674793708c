// What the widget promises the page that hosts it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { axeViolations, dist, launchFirefox, skipChromium as skip, skipFirefox, until } from "../browser.js";
import { commandLineRecord } from "../command.js";
import { abstract, useRig } from "./rig.js";

const rig = useRig();

const emptyField = '<textarea id="abstract" name="abstract" aria-label="Abstract"></textarea>';
const filledField = emptyField.replace("</", `${abstract}</`);
const widget = (more = "") => rig.line(`data-field="#abstract" ${more}`);
const fetched = () => rig.host.requests.map((request) => request.url);

/** The policies that docs/widget.md gives, for the form and for the widget's host. */
function policies() {
  const [form, host] = [...readFileSync(new URL("../../docs/widget.md", import.meta.url), "utf8").matchAll(/```csp\n([^`]+)```/g)].map(([, text]) =>
    text.replaceAll("https://tools.example", new URL(rig.host.url).origin).replaceAll("https://journal.example", new URL(rig.journal.url).origin).replace(/\s+/g, " "),
  );
  const strict = "default-src 'none'; img-src data:; base-uri 'none'; require-trusted-types-for 'script'; trusted-types 'none'";
  return { form: { "Content-Security-Policy": `${strict}; ${form}` }, host };
}

test("the loader is at most 10 kB gzipped", () => {
  assert.ok(gzipSync(readFileSync(`${dist}site/widget.js`)).length <= 10_000);
});

test("under the documented policies it loads on focus, works, and sends the text nowhere", { skip }, async (t) => {
  const { form: headers, host } = policies();
  rig.intercept = (_, response) => void response.setHeader("Content-Security-Policy", host);
  const form = await rig.open(t, emptyField + widget(), { headers });
  await sleep(1000); // Longer than the loader takes to look the page over.
  assert.deepEqual(fetched(), ["/untopic/widget.js"]);

  await form.page.focus("#abstract");
  await form.panel().getByText("will appear here").waitFor();
  assert.deepEqual(form.events, []);
  const requests = [];
  form.page.context().on("request", (request) => requests.push(request.url()));
  const before = fetched();

  await form.page.keyboard.insertText(abstract);
  await form.result((record) => record.text === abstract);
  assert.deepEqual([requests, fetched()], [[], before]);
  assert.deepEqual(form.events.filter((event) => event.type !== "untopic:result"), []);
  assert.deepEqual(form.complaints, []);
  const kept = () => [localStorage.length, sessionStorage.length, document.cookie];
  assert.deepEqual(await form.page.evaluate(kept), [0, 0, ""]);

  const reach = (_, url) => fetch(url, { mode: "no-cors" }).then(() => "reached", () => "refused");
  assert.equal(await form.panel().locator("body").evaluate(reach, rig.journal.url), "refused");
});

test("it works in Firefox, under the same policy", { skip: skip || skipFirefox }, async (t) => {
  const firefox = await launchFirefox();
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  await page.goto(rig.journal.publish(emptyField + widget(), policies().form), { timeout: 90_000 });
  await page.evaluate((text) => {
    addEventListener("untopic:result", ({ detail }) => (window.record = detail));
    document.getElementById("abstract").value = text;
  }, abstract);
  assert.deepEqual(await until("a record", () => page.evaluate(() => window.record)), commandLineRecord(abstract));
  assert.ok(await page.evaluate(() => document.querySelector("untopic-panel").offsetHeight > 100));
});

test("styles leak in neither direction, and the panel fits its content", { skip }, async (t) => {
  const sheet = `<style>* { color: lime !important; font-size: 30px !important; } iframe { display: none !important; }
    form > :not(textarea, button) { border: 9px solid red !important; height: 3px !important; }</style>`;
  const form = await rig.open(t, `${sheet}${emptyField}<p class="about text">Host</p>${widget()}`);
  const hostStyles = () =>
    form.page.evaluate(() => {
      const style = getComputedStyle(document.querySelector("p"));
      return [document.styleSheets.length, document.adoptedStyleSheets.length, ...[...style].map((name) => style.getPropertyValue(name))];
    });
  const before = await hostStyles();
  await form.page.fill("#abstract", abstract);
  await form.result();
  assert.deepEqual(await hostStyles(), before);

  const ink = await form.panel().locator(".text").first().evaluate((text) => getComputedStyle(text).color);
  assert.notEqual(ink, "rgb(0, 255, 0)");
  const panel = form.page.locator("untopic-panel");
  assert.equal(await panel.evaluate((element) => getComputedStyle(element).borderTopStyle), "none");

  const fits = async () => Math.abs((await panel.boundingBox()).height - (await form.panel().locator("body").boundingBox()).height) <= 1;
  await until("the panel to fit", fits);
  const { height } = await panel.boundingBox();
  await form.panel().locator("summary").click();
  await until("the panel to grow", async () => (await panel.boundingBox()).height > height && fits());
  await form.page.setViewportSize({ width: 320, height: 900 });
  await until("the panel to fit a phone", async () => (await form.panel().locator("body").boundingBox()).width < 320 && fits());
  assert.ok(await form.panel().locator("html").evaluate((root) => root.scrollWidth <= root.clientWidth));
});

test("a frame answers only its parent, and only at the origin that it was told", { skip }, async (t) => {
  const frame = (id, origin) => `<iframe id="${id}" src="${rig.host.url}widget.html#${origin}"></iframe>`;
  const { page } = await rig.open(t, `${frame("other", "https://other.example")}${frame("ours", new URL(rig.journal.url).origin)}<iframe id="sibling"></iframe>`);
  const call = ([id, caller]) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (top.answered ??= []).push(`${caller} to ${id}`);
    top.document.getElementById(id).contentWindow.postMessage({ role: "panel" }, "*", [port2]);
  };
  await page.evaluate(call, ["other", "parent"]);
  await (await page.$("#sibling").then((sibling) => sibling.contentFrame())).evaluate(call, ["ours", "sibling"]);
  await page.evaluate(call, ["ours", "parent"]);
  assert.deepEqual(await until("an answer", () => page.evaluate(() => window.answered)), ["parent to ours"]);
});

const faults = {
  "the engine is missing": [/engine-/, (response) => response.writeHead(404).end(), /engine-.* could not be downloaded.*404/],
  "the bundle is cut short": [/model-/, (response) => response.end("UNTOPIC"), /model-.* arrived incomplete/],
  "the frame is refused": [/widget\.html/, (response) => void response.setHeader("X-Frame-Options", "DENY"), /widget\.html did not load/],
};
for (const [fault, [address, answer, reason]] of Object.entries(faults)) {
  test(`when ${fault}, the form is as it was`, { skip }, async (t) => {
    rig.intercept = (request, response) => address.test(request.url) && answer(response);
    const form = await rig.open(t, emptyField + widget());
    const { page } = form;
    const layout = () => page.evaluate(() => [document.getElementById("send").getBoundingClientRect().toJSON(), document.documentElement.scrollHeight]);
    const before = await layout();
    await page.fill("#abstract", abstract);
    await page.locator("untopic-panel").waitFor({ state: "attached" });
    assert.deepEqual(await layout(), before);

    assert.match((await form.failure()).message, reason);
    assert.equal(await page.locator("untopic-panel").count(), 0);
    assert.deepEqual(await layout(), before);
    assert.deepEqual(form.complaints.filter((complaint) => complaint.startsWith("uncaught")), []);
    assert.equal(new URLSearchParams(await form.submit()).get("abstract"), abstract);
  });
}

test("after a failure it tries again when the author comes back, and not before", { skip }, async (t) => {
  rig.intercept = (request, response) => request.url.includes("worker-") && response.writeHead(503).end();
  const form = await rig.open(t, filledField + widget());
  await form.failure();
  rig.intercept = undefined;
  await sleep(1000);
  assert.equal(await form.page.locator("untopic-panel, untopic-engine").count(), 0);
  await form.page.focus("#abstract");
  await form.result((record) => record.text === abstract);
});

for (const colorScheme of ["light", "dark"]) {
  test(`the demo form works, and axe finds no fault in it or its panel when ${colorScheme}`, { skip }, async (t) => {
    const form = await rig.visit(t, `${rig.host.url}demo.html`, { colorScheme });
    await form.page.click("#example");
    await form.result((record) => record.checklist?.length === 5);
    await form.page.getByRole("button", { name: "Submit" }).click();
    assert.match(await form.page.innerText("#outcome"), /meets \d of 5 requirements/);
    await form.panel().locator("summary").click();
    assert.deepEqual(form.complaints, []);

    const panel = await (await form.panel().owner().elementHandle()).contentFrame();
    for (const frame of [form.page, panel]) assert.deepEqual(await axeViolations(frame, { runOnly: ["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"] }), []);
  });
}

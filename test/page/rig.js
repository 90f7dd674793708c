// The site under a sub-path of a plain host, and Chromium.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { after, before } from "node:test";

import { dist, launchChromium, serve, skipChromium, until } from "../browser.js";

export const sentences = [
  "Little is known about how quickly drained peatlands recover.",
  "The aim of this study was to measure their recovery.",
  "We monitored gas fluxes at 14 sites for six years.",
  "Emissions fell by 61% within three years (p < 0.01).",
];
export const draft = sentences.join(" ");

/** Starts the rig before a file's tests, and stops it after them. */
export function useRig() {
  const rig = {
    /** A test may set this to answer in the place of the host. */
    intercept: undefined,
    /** Opens the page in a new profile. A script error fails the test. */
    async open(t, { url = rig.host.url, ...options } = {}) {
      const context = await rig.browser.newContext({ serviceWorkers: "block", ...options });
      context.setDefaultTimeout(60_000);
      const errors = [];
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on("console", (message) => /Content Security Policy|Trusted/.test(message.text()) && errors.push(message.text()));
      t.after(async () => {
        rig.intercept = undefined;
        await context.close();
        assert.deepEqual(errors, []);
      });
      rig.host.requests.length = 0;
      const page = await context.newPage();
      await page.goto(url, { waitUntil: "domcontentloaded" });
      return page;
    },
    /** Opens the page, and resolves once it shows the text. */
    async write(t, text = draft, options = undefined) {
      const page = await rig.open(t, options);
      await enter(page, text);
      return page;
    },
  };
  before(async () => {
    if (skipChromium) return;
    rig.host = await serve(path.join(dist, "site"), { prefix: "/tools/untopic/", intercept: (...exchange) => rig.intercept?.(...exchange) });
    rig.browser = await launchChromium();
  });
  after(() => Promise.all([rig.browser?.close(), rig.host?.close()]));
  return rig;
}

export const field = (page) => page.getByRole("textbox").first();

/** Replaces the text, and resolves once its last word is shown. */
export async function enter(page, text) {
  await field(page).fill(text);
  await shows(page, text.trim().split(/\s/).at(-1));
}

export function shows(page, text) {
  return until(`the reading to show ${text}`, async () => (await page.textContent("#reading")).includes(text));
}

/** Resolves to each shown sentence's zone, text and marks. */
export function reading(page) {
  return page.$$eval("#reading [data-sentence]", (all) =>
    all.map((s) => ({ zone: s.dataset.zone, text: s.textContent, marks: Array.from(s.querySelectorAll("mark"), (mark) => mark.textContent) })),
  );
}

/** Returns what reading() should give for the record of a text without markup. */
export function readingOf(record) {
  return record.sentences.map(({ zone, text, boilerplate }) => ({ zone, text, marks: boilerplate.map((span) => span.text) }));
}

export async function chooseView(page, view, selector) {
  await page.click(`[data-view=${view}]`);
  await page.waitForSelector(`#reading ${selector}`);
}

export async function correct(page, index, zone) {
  await page.click(`#sentence-${index}`);
  await page.waitForSelector(`#sentence-${index}[aria-expanded=true]`);
  await page.click(`[data-choose=${zone}]`);
  await page.waitForSelector(`#sentence-${index}[data-zone=${zone}]`);
}

export async function chooseExport(page, format) {
  await page.click("#export summary");
  await page.click(`[data-export=${format}]`);
}

/** Resolves to the name and the text of the file that an action downloads. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
}

export const exported = async (page, format) => (await downloaded(page, () => chooseExport(page, format))).text;

/** Drops a file on the page. */
export async function drop(page, name, content) {
  await page.waitForSelector("[data-open]:enabled");
  await page.evaluate(
    ({ name, base64 }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    { name, base64: Buffer.from(content).toString("base64") },
  );
}

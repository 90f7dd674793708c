// A journal and a host of the widget, on two loopback sites, and a browser.

import path from "node:path";
import { after, before } from "node:test";

import { dist, launchChromium, serve, skipChromium, until } from "../browser.js";

export const sentences = [
  "Little is known about how quickly drained peatlands recover.",
  "The aim of this study was to measure their recovery.",
  "We monitored gas fluxes at 14 sites for six years.",
  "Emissions fell by 61% within three years (p < 0.01).",
];
export const abstract = sentences.join(" ");

/** The journal also serves the npm packages, for TinyMCE, and whatever is put in `files`. */
export async function serveJournal() {
  const files = new Map();
  const server = await serve(path.join(dist, "../node_modules"), {
    intercept(request, response) {
      const { body, headers } = files.get(request.url) ?? (request.method === "POST" ? { body: "Thank you" } : {});
      return body && response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", ...headers }).end(body);
    },
  });
  // Another port is another origin, but only another name gets another process.
  const url = server.url.replace("127.0.0.1", "localhost");
  return {
    ...server,
    url,
    files,
    /** Returns the address of a new page with this in its form. */
    publish(content, headers) {
      const name = `form-${files.size}.html`;
      const body = `<!doctype html><html lang="en"><title>Submit</title><link rel="icon" href="data:,">
        <form method="post" action="/submit">${content}<button id="send">Send</button></form>`;
      files.set(`/${name}`, { body, headers });
      return url + name;
    },
  };
}

/** Starts the rig before a file's tests, and stops it after them. */
export function useRig() {
  const rig = {
    /** A test may set this to answer in the place of the widget's host. */
    intercept: undefined,
    line: (attributes, query = "") => `<script src="${rig.host.url}widget.js${query}" ${attributes}></script>`,
    open: (t, content, { headers, ...options } = {}) => rig.visit(t, rig.journal.publish(content, headers), options),
    async visit(t, url, options) {
      const context = await rig.browser.newContext(options);
      context.setDefaultTimeout(90_000);
      t.after(() => {
        rig.intercept = undefined;
        return context.close();
      });
      rig.host.requests.length = rig.journal.requests.length = 0;
      const form = await watch(await context.newPage(), rig.journal);
      await form.page.goto(url);
      return form;
    },
  };
  before(async () => {
    if (skipChromium) return;
    rig.host = await serve(path.join(dist, "site"), { prefix: "/untopic/", intercept: (...exchange) => rig.intercept?.(...exchange) });
    rig.journal = await serveJournal();
    rig.browser = await launchChromium();
  });
  after(() => Promise.all([rig.browser?.close(), rig.host?.close(), rig.journal?.close()]));
  return rig;
}

/** Returns a page with all that it hears from the widget, and ways to wait for it. */
async function watch(page, journal) {
  const events = [];
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(`uncaught: ${error.message}`));
  page.on("console", (message) => ["warning", "error"].includes(message.type()) && complaints.push(message.text()));
  await page.exposeFunction("heard", (event) => events.push(event));
  await page.addInitScript(() => {
    if (window !== top) return;
    for (const name of ["untopic:result", "untopic:error", "securitypolicyviolation", "message"]) {
      addEventListener(name, ({ type, target, detail }) => window.heard({ type, id: target.id, detail }));
    }
  });
  const take = async (type, wanted) => {
    const event = await until(type, () => events.find((e) => e.type === type && !e.taken && wanted(e.detail, e.id))).catch((cause) => {
      throw new Error(`${cause.message}; the console said ${JSON.stringify(complaints)}`);
    });
    event.taken = true;
    return event.detail;
  };
  return {
    page,
    events,
    complaints,
    /** Each resolves to the detail of a matching event that no earlier call returned. */
    result: (wanted = () => true) => take("untopic:result", wanted),
    failure: () => take("untopic:error", () => true),
    panel: (index = 0) => page.locator("untopic-panel iframe").nth(index).contentFrame(),
    /** Sends the form, and resolves to the body that the journal received. */
    async submit() {
      await page.click("#send");
      await page.getByText("Thank you").waitFor();
      return journal.requests.findLast((request) => request.method === "POST").body;
    },
  };
}

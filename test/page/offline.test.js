// The installed app, its updates, and the page in one file.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { dist, serve, skipChromium as skip } from "../browser.js";
import { commandLineRecord, temporaryFolder, trainBundle } from "../command.js";
import { draft, drop, enter, field, reading, readingOf, shows, useRig } from "./rig.js";

const rig = useRig();

/** Visits a copy of the site, and resolves once it is installed. */
async function install(t) {
  const folder = temporaryFolder(t);
  cpSync(path.join(dist, "site"), folder, { recursive: true });
  const host = await serve(folder, { prefix: "/a/b/" });
  t.after(host.close);
  const page = await rig.write(t, draft, { url: host.url, serviceWorkers: "allow" });
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  return { folder, host, page };
}

test("after one visit it is installable, and works with the server stopped", { skip }, async (t) => {
  const { host, page } = await install(t);
  const devTools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  const large = host.requests.map(({ url }) => url).filter((url) => url.endsWith(".gz"));
  assert.equal(large.length, 3, "each large file is sent once");

  await host.close();
  const later = await page.context().newPage();
  await later.goto(host.url);
  await enter(later, "We dated the cores.");
  assert.deepEqual(await reading(later), readingOf(commandLineRecord("We dated the cores.")));
});

test("an update is taken whole or not at all", { skip }, async (t) => {
  const [bundle, next] = [trainBundle(t), temporaryFolder(t)];
  execFileSync("go", ["run", "-trimpath", "./internal/sitebuild", "-out", next, "-bundle", bundle], { cwd: path.dirname(dist) });
  const { folder, host, page } = await install(t);
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!["activated", "redundant"].includes(worker.state)) await new Promise((resolve) => (worker.onstatechange = resolve));
      return worker.state;
    });

  // The new version is uploaded but for its bundle, and the old one is gone.
  rmSync(path.join(folder, "assets"), { recursive: true });
  cpSync(path.join(next, "site"), folder, { recursive: true });
  const missing = readdirSync(path.join(folder, "assets")).find((name) => name.startsWith("model-"));
  rmSync(path.join(folder, "assets", missing));
  assert.equal(await update(), "redundant");
  await page.reload();
  await shows(page, "Emissions");
  assert.deepEqual(await reading(page), readingOf(commandLineRecord(draft)));

  cpSync(path.join(next, "site"), folder, { recursive: true });
  while ((await update()) !== "activated"); // The reload may have begun one more attempt.
  await page.waitForSelector("#update:visible");
  await enter(page, `${draft} It lasted.`);
  assert.equal((await reading(page))[2].zone, "method", "an open tab keeps its version");

  await host.close();
  await page.click("#reload");
  await page.waitForSelector("[data-zone^=zone]");
  assert.deepEqual(await reading(page), readingOf(commandLineRecord(await field(page).inputValue(), "--model", bundle)));
});

test("untopic.html works from a file, with no network", { skip }, async (t) => {
  const page = await rig.write(t, draft, { url: pathToFileURL(path.join(dist, "untopic.html")).href, offline: true });
  assert.deepEqual(await reading(page), readingOf(commandLineRecord(draft)));
  await page.reload();
  await shows(page, "Emissions");
  await drop(page, "bogs.csv", `Title,Abstract\nBogs,"${draft}"\n`);
  await page.getByRole("button", { name: "Bogs" }).waitFor();
});

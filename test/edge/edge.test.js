// dist/edge in real workerd. The Go tests of package api cover each refusal.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { serve } from "../browser.js";
import { abstract, commandLineRecords, fromLines, temporaryFolder, toLines, trainBundle } from "../command.js";
import { buildWithBundle, compile, deployDryRun, post, startWorker } from "../workerd.js";

async function start(t, options) {
  const worker = await startWorker(options);
  t.after(worker.close);
  return worker;
}

const documents = (count) => Array.from({ length: count }, (_, n) => ({ id: `d${n}`, text: abstract(n) }));

test("wrangler accepts it, within the paid plan's size", () => {
  const [, kibibytes] = /gzip: ([\d.]+) KiB/.exec(deployDryRun());
  assert.ok(kibibytes * 1024 < 10e6);
});

test("1,000 requests at concurrency 20 are all right", async (t) => {
  const worker = await start(t);
  const all = documents(1000);
  const wanted = commandLineRecords(all);
  let next = 0;
  const client = async () => {
    for (let n = next++; n < all.length; n = next++) {
      assert.deepEqual(await (await post(worker.url, { documents: [all[n]] })).json(), { model: wanted[n].model, results: [wanted[n]] });
    }
  };
  await Promise.all(Array.from({ length: 20 }, client));
  assert.doesNotMatch(worker.log(), /peat/);
});

test("the largest requests stay within 128 MB", async (t) => {
  const worker = await start(t, { measureMemory: true });
  const fill = (text) => Array.from({ length: Math.min(1000, Math.floor(2_090_000 / (JSON.stringify(text).length + 12))) }, () => ({ text }));
  const long = `${abstract(1)} `.repeat(100);
  for (const text of [long.slice(0, 2070), long.slice(0, 100_000), "Go on. ".repeat(14_285)]) {
    const batch = fill(text);
    // These take about as long as workerd keeps an idle connection, so none is used twice.
    const { results } = await (await post(worker.url, { documents: batch }, { Connection: "close" })).json();
    assert.deepEqual(results.map((record) => record.text), batch.map(() => text));
  }
  const bytes = await (await fetch(`${worker.url}/memory`)).json();
  t.diagnostic(`Go's memory peaked at ${(bytes / 1e6).toFixed(0)} MB`);
  assert.ok(bytes < 100e6, "JavaScript needs some of the 128 MB too");
});

test("a refusal has its status, and the connection serves the next request", async (t) => {
  const worker = await start(t, { bindings: { UNTOPIC_TOKEN: "s3cret", UNTOPIC_ORIGINS: "https://a.example, https://b.example" } });
  const token = { Authorization: "Bearer s3cret" };
  for (const [status, send] of [
    [401, () => post(worker.url, { documents: documents(50) })],
    [400, () => post(worker.url, '{"documents": [', token)],
    [405, () => fetch(`${worker.url}/v1/annotate`, { headers: token })],
    [415, () => post(worker.url, abstract(1), { ...token, "Content-Type": "text/plain" })],
    [413, () => post(worker.url, " ".repeat(3 << 20), token)],
    [413, () => post(worker.url, { documents: Array(1001).fill({ text: "a" }) }, token)],
    [413, () => post(worker.url, { documents: [{ text: "a".repeat(100_001) }] }, token)],
  ]) {
    const response = await send();
    assert.equal(response.status, status);
    assert.ok((await response.json()).error.message);
    assert.deepEqual(await (await fetch(`${worker.url}/v1/health`)).json(), { status: "ok" });
  }

  const response = await post(worker.url, '{"text": "We cored bogs."}\n{"text": 7\n{"text": "They sank."}\n', {
    ...token, "Content-Type": "application/jsonl", Origin: "https://b.example",
  });
  assert.equal(response.headers.get("Access-Control-Allow-Origin"), "https://b.example");
  assert.deepEqual(fromLines(await response.text()).map((record) => "error" in record), [false, true, false]);
});

test("a panic gives a 500 that logs no text, and the next request succeeds", async (t) => {
  const worker = await start(t, { wasm: compile("./test/edge/testdata/faulty") });
  const statuses = [];
  for (let i = 0; i < 4; i++) statuses.push((await post(worker.url, { documents: documents(1) })).status);
  assert.deepEqual(statuses, [500, 200, 500, 200]);
  assert.match(worker.log(), /panic/);
  assert.doesNotMatch(worker.log(), /secret/);
});

test("it can be built with a trained bundle", async (t) => {
  const bundle = trainBundle(t);
  const worker = await start(t, { wasm: buildWithBundle(bundle, temporaryFolder(t)) });
  const { results } = await (await post(worker.url, { documents: documents(2) })).json();
  assert.deepEqual(results, commandLineRecords(documents(2), "--model", bundle));
});

test("the manual's client gets every record, in order, through a failing network", async (t) => {
  const worker = await start(t);
  const faults = [(response) => response.writeHead(503).end(), (response) => response.destroy(), (response) => response.end('{"results": [')];
  const proxy = await serve(".", {
    async intercept(_, response) {
      const { body } = proxy.requests.at(-1);
      return faults.pop()?.(response) ?? response.end(await (await post(worker.url, body)).text());
    },
  });
  t.after(proxy.close);
  const all = documents(350).map(({ text }) => ({ text }));
  const client = promisify(execFile)(process.execPath, [fileURLToPath(new URL("../../docs/recipes/client.mjs", import.meta.url)), proxy.url], { maxBuffer: 1 << 30 });
  client.child.stdin.end(toLines(all));
  assert.deepEqual(fromLines((await client).stdout), commandLineRecords(all));
  assert.equal(proxy.requests.length, 4 + 3);
});

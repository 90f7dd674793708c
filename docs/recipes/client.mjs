// Annotates a JSON Lines file through the HTTP API, in concurrent batches.
//
//   UNTOPIC_TOKEN=… node client.mjs https://untopic.example < abstracts.jsonl > records.jsonl

import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const BATCH_DOCUMENTS = 100;
const BATCH_BYTES = 500_000;
const CONCURRENCY = 8;
const ATTEMPTS = 6;

const address = new URL("/v1/annotate", process.argv[2]);
const headers = { "Content-Type": "application/json", Authorization: `Bearer ${process.env.UNTOPIC_TOKEN ?? ""}` };

/** Yields lists of documents. Each gets an id, since the server numbers every batch from 1. */
async function* batches() {
  let [batch, bytes, number] = [[], 0, 0];
  for await (const line of createInterface({ input: process.stdin })) {
    if (!line.trim()) continue;
    if (batch.length === BATCH_DOCUMENTS || bytes > BATCH_BYTES) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push({ id: String(++number), ...JSON.parse(line) });
    bytes += Buffer.byteLength(line);
  }
  if (batch.length > 0) yield batch;
}

/** Resolves to a batch's records. A refusal is final; any other failure is tried again. */
async function annotate(documents) {
  for (let attempt = 1; ; attempt++) {
    let response;
    try {
      response = await fetch(address, { method: "POST", headers, body: JSON.stringify({ documents }), signal: AbortSignal.timeout(60_000) });
      if (response.ok) return (await response.json()).results;
      throw new Error(`${response.status} ${await response.text()}`);
    } catch (error) {
      const refused = response?.status >= 400 && response.status < 500 && ![408, 429].includes(response.status);
      if (refused || attempt === ATTEMPTS) throw new Error(`the batch from id ${documents[0].id} failed: ${error.message}`, { cause: error });
    }
    await sleep(2 ** attempt * (100 + 100 * Math.random()));
  }
}

const underWay = [];
async function writeOldest() {
  const lines = (await underWay.shift()).map((record) => `${JSON.stringify(record)}\n`);
  if (!process.stdout.write(lines.join(""))) await once(process.stdout, "drain");
}

for await (const batch of batches()) {
  underWay.push(annotate(batch));
  underWay.at(-1).catch(() => {}); // A failure is reported in its turn, after the records before it.
  if (underWay.length === CONCURRENCY) await writeOldest();
}
while (underWay.length > 0) await writeOldest();

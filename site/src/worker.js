// The Web Worker: it runs one Go module for a Client, a call at a time.

import { gunzip, startEngine } from "./engine.js";

/** @type {import("./engine.js").Engine | undefined} */
let engine;

/** @param {import("./client.js").Request} request */
async function answer({ op, body, raw }) {
  const bytes = body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : undefined;
  if (bytes && op === "start") {
    engine = await startEngine(await gunzip(bytes));
    return null;
  }
  if (!engine) throw new Error("the engine has not been started");
  const request = bytes && op === "load" ? await gunzip(bytes) : (bytes ?? body);
  return raw ? engine.callRaw(op, request) : engine.call(op, request);
}

self.addEventListener("message", async ({ data: request }) => {
  const { id } = request;
  self.postMessage({ id, begun: true });
  try {
    const reply = await answer(request);
    self.postMessage({ id, reply }, { transfer: reply instanceof Uint8Array ? [reply.buffer] : [] });
  } catch (error) {
    self.postMessage({ id, error: error instanceof Error ? error.message : String(error), crashed: engine?.crashed });
  }
});

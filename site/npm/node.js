// The package in Node, where the engine runs on the caller's thread: an
// abstract takes milliseconds, and nothing is left to keep the process alive.

import { readFile } from "node:fs/promises";
import { download } from "../src/download.js";
import { gunzip, startEngine } from "../src/engine.js";
import { library } from "./library.js";

export { utf16Offsets } from "../src/offsets.js";

/** @param {string | URL | Blob} source A path, an address or the bytes. */
async function read(source) {
  if (/^https?:/.test(String(source))) source = await download(String(source));
  return gunzip(new Uint8Array(source instanceof Blob ? await source.arrayBuffer() : await readFile(source)));
}

export const { load, annotate, dispose } = library(async (source = new URL("./untopic.untopic.gz", import.meta.url)) => {
  const [wasm, bundle] = await Promise.all([read(new URL("./engine.wasm.gz", import.meta.url)), read(source)]);
  const engine = await startEngine(wasm);
  try {
    return { info: engine.call("load", bundle), call: (op, body) => engine.call(op, body), stop: () => engine.stop() };
  } catch (error) {
    engine.stop();
    throw error;
  }
});

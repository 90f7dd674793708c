// The package in a browser, where each annotator has a Web Worker.

import { download } from "../src/download.js";
import { Client } from "../src/client.js";
import { library } from "./library.js";

export { utf16Offsets } from "../src/offsets.js";

// Bundlers look for addresses written in just this way, and copy the files.
const workerURL = new URL("./worker.js", import.meta.url);
const engineURL = new URL("./engine.wasm.gz", import.meta.url);
const bundleURL = new URL("./untopic.untopic.gz", import.meta.url);

export const { load, annotate, dispose } = library(async (bundle = bundleURL) => {
  const client = new Client({
    script: workerURL.href,
    wasm: () => download(engineURL.href),
    bundle: async () => (bundle instanceof Blob ? bundle : download(String(bundle))),
  });
  return { info: await client.ready(), call: (op, body) => client.call(op, body), stop: () => client.dispose() };
});

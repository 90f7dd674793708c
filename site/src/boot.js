// Downloads and starts the two modules. All three files are fetched at once,
// and each module compiles as soon as it has arrived.

import { Client } from "./client.js";
import { download } from "./download.js";
import { gunzip } from "./engine.js";
import { parse } from "./trusted.js";

/** Downloads each file once, and keeps it, so that a restart needs no network. */
export class Downloads {
  /** @type {Map<string, {size: number, bytes: number, blob: Promise<Blob>}>} */
  #files = new Map();
  #onProgress;

  /** @param {(fraction: number) => void} [onProgress] Told how much of all that was asked for has arrived. */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /** @param {Asset} asset */
  get({ url, size }) {
    const known = this.#files.get(url);
    if (known) return known.blob;
    const blob = download(url, (bytes) => {
      file.bytes = Math.min(bytes, size); // A host may have unpacked it.
      const files = [...this.#files.values()];
      this.#onProgress?.(files.reduce((sum, f) => sum + f.bytes, 0) / (files.reduce((sum, f) => sum + f.size, 0) || 1));
    }).then((whole) => {
      if (whole.size < size) throw new Error(`${url.split("/").pop()} arrived incomplete`);
      return whole;
    });
    const file = { size, bytes: 0, blob };
    this.#files.set(url, file);
    blob.catch(() => this.#files.delete(url));
    return blob;
  }
}

/**
 * Returns a client of the engine, which starts at its first call.
 * @param {Assets} assets
 * @param {Downloads} downloads
 * @param {() => Promise<Blob>} [bundle] Supplies a bundle other than the pretrained one.
 */
export function newClient(assets, downloads = new Downloads(), bundle = () => downloads.get(assets.bundle)) {
  return new Client({ script: assets.worker.url, wasm: () => downloads.get(assets.engine), bundle });
}

/**
 * Runs the page module, which finds `host`, with `parse` added, in the global
 * `untopicHost`. It resolves once the module is listening for events.
 * @param {Assets} assets
 * @param {Record<string, unknown>} host
 * @param {Downloads} downloads
 */
export async function startPage(assets, host, downloads = new Downloads()) {
  const blob = await downloads.get(assets.page);
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(await gunzip(new Uint8Array(await blob.arrayBuffer())), go.importObject);
  Object.assign(globalThis, { untopicHost: Object.assign(host, { parse }) });
  void go.run(instance);
}

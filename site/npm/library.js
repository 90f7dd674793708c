// The package's functions, over either way of running the engine. index.d.ts
// documents them.

/** @import { Annotator, Document, LoadOptions, Options } from "./index.js" */

/**
 * A running engine with its bundle loaded.
 * @typedef {object} Backend
 * @property {Annotator["info"]} info
 * @property {(op: string, body: object) => any} call
 * @property {() => void} stop
 */

/**
 * @param {(bundle: string | URL | Blob | undefined) => Promise<Backend>} start
 */
export function library(start) {
  /** @type {Set<Promise<Annotator>>} Those that are loading or loaded, oldest first. */
  const annotators = new Set();
  /** @type {WeakMap<Promise<Annotator>, Annotator>} */
  const loaded = new WeakMap();

  /** @param {LoadOptions} [options] */
  function load({ bundle } = {}) {
    const isBytes = bundle instanceof ArrayBuffer || ArrayBuffer.isView(bundle);
    /** @type {Promise<Annotator>} */
    const loading = start(isBytes ? new Blob([/** @type {BlobPart} */ (bundle)]) : bundle).then((backend) => {
      const annotator = newAnnotator(backend, () => annotators.delete(loading));
      loaded.set(loading, annotator);
      return annotator;
    });
    annotators.add(loading);
    return loading.catch((error) => {
      annotators.delete(loading);
      throw error;
    });
  }

  /**
   * @param {string | Document} document
   * @param {Options} [options]
   */
  async function annotate(document, options) {
    const annotator = await ([...annotators].pop() ?? load());
    return annotator.annotate(document, options);
  }

  function dispose() {
    for (const loading of annotators) {
      if (loaded.has(loading)) loaded.get(loading)?.dispose();
      else loading.then((annotator) => annotator.dispose(), () => {});
    }
    annotators.clear();
  }

  return { load, annotate, dispose };
}

/**
 * @param {Backend} backend
 * @param {() => void} forget
 * @returns {Annotator}
 */
function newAnnotator(backend, forget) {
  let disposed = false;
  return {
    info: backend.info,
    async annotate(given, options = {}) {
      if (disposed) throw new Error("this annotator was disposed of; call load() for another");
      if (given === null || Array.isArray(given) || !["string", "object"].includes(typeof given)) {
        throw new TypeError("annotate takes one abstract: a string, or an object with text or sentences");
      }
      const { id = "1", text, abstract, sentences, metadata } = typeof given === "string" ? /** @type {Document} */ ({ text: given }) : given;
      return backend.call("annotate", { document: { id: String(id), text: text ?? abstract, sentences, metadata }, options });
    },
    dispose() {
      disposed = true;
      forget();
      backend.stop();
    },
  };
}

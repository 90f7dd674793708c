// The page's end of a Web Worker that runs a Go module.

import { scriptURL } from "./trusted.js";

/**
 * @typedef {object} Request
 * @property {number} id
 * @property {string} op An operation of package wasm/protocol, or "start".
 * @property {Blob | import("./engine.js").Body} [body]
 * @property {boolean} [raw] Whether the reply is wanted as bytes.
 */

/**
 * @typedef {object} Sources
 * @property {string} script The address of worker.js.
 * @property {() => Promise<Blob>} wasm
 * @property {() => Promise<Blob>} bundle
 * @property {boolean} [stateful] Whether the module keeps more than the bundle, so that a call cannot be repeated in a new one.
 */

// A worker that the browser kills sends no event, so silence is the only sign.
// An idle worker acknowledges a call at once.
const ACKNOWLEDGE_MS = 4_000;
const REPLY_MS = 300_000;

/** The loss of the worker, as against an error that it reported. */
class Crash extends Error {}

export class Client {
  #sources;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<any> | undefined} */
  #started;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {((error: Error) => void) | undefined} */
  #failCall;
  #lastID = 0;
  #disposed = false;

  /** @param {Sources} sources */
  constructor(sources) {
    this.#sources = { ...sources };
  }

  /**
   * Starts the worker unless it runs, and resolves to what the bundle knows.
   * After a failure, the next call tries afresh.
   * @returns {Promise<any>}
   */
  ready() {
    return (this.#started ??= this.#start().catch((error) => {
      this.#stop(error);
      throw error;
    }));
  }

  /**
   * Runs an operation after those before it. If the worker has crashed, a new
   * one takes the call, once.
   * @param {string} op
   * @param {Request["body"]} [body]
   * @param {boolean} [raw]
   * @returns {Promise<any>}
   */
  call(op, body, raw = false) {
    const attempt = () => this.ready().then(() => this.#send(op, body, raw));
    const reply = this.#queue.then(attempt).catch((error) => {
      if (error instanceof Crash && !this.#sources.stateful) return attempt();
      throw error;
    });
    this.#queue = reply.catch(() => {});
    return reply;
  }

  /**
   * Changes to another bundle, also for later workers. A bad one changes nothing.
   * @param {Blob} bundle
   */
  async use(bundle) {
    const info = await this.call("load", bundle);
    this.#sources.bundle = async () => bundle;
    this.#started &&= Promise.resolve(info);
    return info;
  }

  /** Resolves to the bundle in use. */
  bundle() {
    return this.#sources.bundle();
  }

  /** Ends the worker for good. Calls under way fail. */
  dispose() {
    this.#disposed = true;
    this.#stop(new Error("the engine was closed"));
  }

  async #start() {
    if (this.#disposed) throw new Error("the engine was closed");
    const worker = (this.#worker = new Worker(scriptURL(this.#sources.script)));
    /** @type {Promise<never>} */
    const lost = new Promise((_, reject) => {
      worker.addEventListener("error", (event) => {
        event.preventDefault();
        const crash = new Crash(event.message || "the engine's script could not be loaded");
        reject(crash);
        if (worker === this.#worker) this.#stop(crash);
      });
    });
    // The module compiles while the bundle is still on its way.
    const compiled = this.#sources.wasm().then((wasm) => (worker === this.#worker ? this.#send("start", wasm) : null));
    const [bundle] = await Promise.race([Promise.all([this.#sources.bundle(), compiled]), lost]);
    return this.#send("load", bundle);
  }

  /**
   * @param {string} op
   * @param {Request["body"]} body
   * @returns {Promise<any>}
   */
  #send(op, body, raw = false) {
    const worker = this.#worker;
    if (!worker) return Promise.reject(new Crash("the engine has stopped"));
    const id = ++this.#lastID;
    const watch = (/** @type {number} */ ms) => setTimeout(() => this.#stop(new Crash("the engine stopped answering")), ms);
    // The first call also waits for the worker's script to arrive. A false alarm
    // costs only a restart, unless the worker has state.
    let timer = watch(op === "start" || this.#sources.stateful ? REPLY_MS : ACKNOWLEDGE_MS);
    return new Promise((resolve, reject) => {
      this.#failCall = reject;
      worker.onmessage = ({ data }) => {
        if (data.id !== id) return;
        clearTimeout(timer);
        if (data.begun) timer = watch(REPLY_MS);
        else if (data.crashed) this.#stop(new Crash(data.error));
        else if ("error" in data) reject(new Error(data.error));
        else resolve(data.reply);
      };
      worker.postMessage({ id, op, body, raw });
    }).finally(() => clearTimeout(timer));
  }

  /** @param {Error} reason */
  #stop(reason) {
    this.#worker?.terminate();
    this.#worker = this.#started = undefined;
    this.#failCall?.(reason);
  }
}

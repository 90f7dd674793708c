// The host of a Go module that serves through package wasm/port. It uses
// nothing of a Worker or a document, so it also runs in Node.

import "go:wasm_exec";

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} mem
 * @property {(size: number) => number} untopic_reserve
 * @property {(bodySize: number) => number} untopic_call
 * @property {() => number} untopic_reply
 */

/** @typedef {Uint8Array | string | object} Body Bytes, JSON text, or a value to write as JSON. */

/** The most that a gzip stream may unpack to, which is the largest bundle. */
const MAX_BYTES = 256 << 20;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Engine {
  /** Whether the module has trapped or been stopped. It then takes no more calls. */
  crashed = false;
  #go;
  #exports;

  /**
   * @param {Go} go
   * @param {WebAssembly.Instance} instance
   */
  constructor(go, instance) {
    this.#go = go;
    this.#exports = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
    const ended = () => this.stop();
    go.run(instance).then(ended, ended);
  }

  /**
   * Runs an operation whose reply is JSON, and throws its error if it has one.
   * @param {string} op
   * @param {Body} [body]
   * @returns {any}
   */
  call(op, body) {
    return JSON.parse(decoder.decode(this.callRaw(op, body)));
  }

  /**
   * Runs an operation and returns the bytes of its reply.
   * @param {string} op
   * @param {Body} [body]
   * @returns {Uint8Array<ArrayBuffer>}
   */
  callRaw(op, body = "") {
    if (this.crashed) throw new Error("the engine has stopped");
    const request = body instanceof Uint8Array ? body : encoder.encode(typeof body === "string" ? body : JSON.stringify(body));
    const { size, reply } = this.#exchange(encoder.encode(op), request);
    if (size < 0) throw new Error(decoder.decode(reply));
    return reply;
  }

  /** Ends the module's timers, so that its memory can be freed and Node can exit. */
  stop() {
    this.crashed = true;
    for (const timer of this.#go._scheduledTimeouts.values()) clearTimeout(timer);
    this.#go._scheduledTimeouts.clear();
  }

  /**
   * @param {Uint8Array} op
   * @param {Uint8Array} body
   */
  #exchange(op, body) {
    const wasm = this.#exports;
    // Any call may grow the memory, which detaches earlier views of it.
    const memory = (/** @type {number} */ address) => new Uint8Array(wasm.mem.buffer, address >>> 0);
    try {
      const request = memory(wasm.untopic_reserve(body.length + op.length));
      request.set(body);
      request.set(op, body.length);
      const size = wasm.untopic_call(body.length);
      return { size, reply: memory(wasm.untopic_reply()).slice(0, size < 0 ? ~size : size) };
    } catch (error) {
      this.stop();
      throw error;
    }
  }
}

/**
 * Compiles and starts a module.
 * @param {BufferSource} wasm
 */
export async function startEngine(wasm) {
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(wasm, go.importObject);
  return new Engine(go, instance);
}

/**
 * Unpacks gzip. Other bytes pass through, because some hosts serve a .gz file
 * with a Content-Encoding, and the browser has then unpacked it already.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function gunzip(bytes) {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new RangeError();
      stream.enqueue(chunk);
    },
  });
  try {
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit);
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch (cause) {
    const fault = size > MAX_BYTES ? `unpacks to more than ${MAX_BYTES >> 20} MB` : "is damaged; download it again";
    throw new Error(`a compressed file ${fault}`, { cause });
  }
}

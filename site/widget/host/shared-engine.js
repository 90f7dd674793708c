// The hidden frame that runs the engine for every panel of a page. It belongs
// to no field, so a field can come and go without the engine starting again.

import { Frame, widgetOrigin } from "./frame.js";

/** @type {Map<string, SharedEngine>} By the address of the bundle; "" is the pretrained one. */
const engines = new Map();

/**
 * Returns the engine for a bundle, starting it if there is none.
 * @param {string} [bundle] An address relative to the host page.
 */
export function engineFor(bundle) {
  const address = bundle ? new URL(bundle, document.baseURI).href : "";
  const engine = engines.get(address)?.running ? engines.get(address) : undefined;
  return engine ?? new SharedEngine(address);
}

export class SharedEngine {
  /** Why the engine stopped, if it failed. */
  failure = "";
  #frame;
  /** @type {MessagePort[] | undefined} Ports that wait for the frame to open. */
  #waiting = [];

  /** @param {string} address */
  constructor(address) {
    engines.set(address, this);
    const bundle = obtainBundle(address);
    bundle.catch((error) => this.#fail(`could not download ${address}: ${error.message}`));
    this.#frame = new Frame("engine", {
      opened: () => {
        bundle.then((bundle) => this.#frame.send({ bundle }), () => {});
        for (const port of this.#waiting ?? []) this.#frame.send({}, [port]);
        this.#waiting = undefined;
      },
      failed: (reason) => this.#fail(reason),
    });
    // Outside the body, which frameworks treat as theirs to replace.
    document.documentElement.append(this.#frame.element);
  }

  get running() {
    return this.#frame.element.isConnected;
  }

  /** Returns a port on which a panel's frame can call the engine. */
  connect() {
    const { port1, port2 } = new MessageChannel();
    if (this.#waiting) this.#waiting.push(port1);
    else this.#frame.send({}, [port1]);
    return port2;
  }

  /** @param {string} reason */
  #fail(reason) {
    this.failure ||= reason;
    this.#frame.remove();
  }
}

/**
 * Our frames may connect to their own origin only, which is what keeps the text
 * at home. So a bundle from anywhere else is fetched here, by the host page.
 * @param {string} address
 * @returns {Promise<string | Blob>}
 */
async function obtainBundle(address) {
  if (!address || new URL(address).origin === widgetOrigin) return address;
  const response = await fetch(address);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.blob();
}

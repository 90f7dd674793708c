// The host page's end of a frame from the widget's origin.
//
// One message crosses between the windows: it goes to the widget's origin only
// and carries a port. All else travels on that port, which no other window can
// reach, so the host page gains no message listener and hears nothing of ours.

import { framePath } from "untopic:widget";

export const script = /** @type {HTMLScriptElement} */ (document.currentScript);

export const widgetOrigin = new URL(script.src).origin;

/** How long a loaded frame has to answer, in milliseconds. An error page never does. */
const patience = 10_000;

/**
 * Sets styles that the host's style sheets cannot override. Unlike a style
 * attribute or element, this needs no leave from a content security policy.
 * @param {HTMLElement} element
 * @param {Record<string, string>} styles
 */
export function pinStyles(element, styles) {
  for (const [name, value] of Object.entries(styles)) element.style.setProperty(name, value, "important");
}

export class Frame {
  /** The element to put in the page. Its shadow root keeps the host's selectors off the frame. */
  element;
  iframe = document.createElement("iframe");
  /** @type {MessagePort | undefined} */
  #port;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #deadline;

  /**
   * @param {"engine" | "panel"} role
   * @param {object} listeners
   * @param {() => void} listeners.opened Called again if the frame reloads, as it does when moved.
   * @param {(message: any) => void} [listeners.received]
   * @param {(reason: string) => void} listeners.failed
   */
  constructor(role, { opened, received, failed }) {
    const address = new URL(framePath, script.src);
    // A page opened from a file has an opaque origin, which messages give as "null".
    address.hash = location.protocol === "file:" ? "null" : location.origin;
    this.iframe.src = address.href;
    this.iframe.referrerPolicy = "no-referrer";
    this.iframe.addEventListener("load", () => {
      this.#hangUp();
      const { port1, port2 } = new MessageChannel();
      this.#port = port1;
      this.#deadline = setTimeout(failed, patience, `${address.origin}${address.pathname} did not load; check that it is served, and that frame-src allows it`);
      port1.onmessage = ({ data }) => {
        clearTimeout(this.#deadline);
        if (data.failure) failed(data.failure);
        else if (data.opened) opened();
        else received?.(data);
      };
      this.iframe.contentWindow?.postMessage({ role }, widgetOrigin, [port2]);
    });
    this.element = document.createElement(`untopic-${role}`);
    this.element.attachShadow({ mode: "open" }).append(this.iframe);
    pinStyles(this.element, { all: "initial", display: "none" });
  }

  /**
   * @param {object} message
   * @param {MessagePort[]} [ports]
   */
  send(message, ports = []) {
    this.#port?.postMessage(message, ports);
  }

  remove() {
    this.#hangUp();
    this.element.remove();
  }

  #hangUp() {
    clearTimeout(this.#deadline);
    this.#port?.close();
  }
}

// The host page's side of one field's panel: when to load it, where to put it,
// what to tell it, and the events that the host hears.

import { isShown, languageOf, sourceOf, watchField } from "./fields.js";
import { Frame, pinStyles } from "./frame.js";
import { warn } from "./settings.js";
import { engineFor } from "./shared-engine.js";

/** @import { Settings } from "./settings.js" */
/** @import { SharedEngine } from "./shared-engine.js" */

/** How long typing may gather before the field is read, in milliseconds. */
const typingDelay = 120;

export class Panel {
  #element;
  #field;
  /** @type {{frame: Frame, engine: SharedEngine, open: boolean} | undefined} */
  #loaded;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** The last request, as JSON, and its number. An answer to an earlier one is stale. */
  #request = "";
  #serial = 0;
  #height = 0;
  #hadText = false;
  #hadFocus = false;
  /** After a failure, loading is tried again only when the author comes back to the field. */
  #failed = false;

  /**
   * @param {HTMLElement} element
   * @param {Settings} settings
   */
  constructor(element, settings) {
    this.settings = settings;
    this.#element = element;
    this.#field = watchField(element, this.#changed);
  }

  /** Brings the panel into step with the field. It does nothing when nothing changed. */
  refresh() {
    try {
      this.#refresh();
    } catch (error) {
      if (!this.#failed) this.#fail(/** @type {Error} */ (error).message);
    }
  }

  remove() {
    clearTimeout(this.#timer);
    this.#field.release();
    this.#unload();
  }

  #changed = () => {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.refresh();
    }, typingDelay);
  };

  #refresh() {
    if (sourceOf(this.#element) !== this.#field.source) {
      this.#field.release();
      this.#field = watchField(this.#element, this.#changed);
    }
    const focus = this.#field.hasFocus();
    if (focus && !this.#hadFocus) this.#failed = false;
    this.#hadFocus = focus;

    if (this.#loaded && !this.#loaded.engine.running) {
      if (this.#loaded.engine.failure) this.#fail(this.#loaded.engine.failure);
      else this.#unload();
    }
    if (this.#failed) return;

    const text = this.#field.text();
    const hasText = text.trim() !== "";
    this.#hadText ||= hasText;
    if (!this.#loaded && !focus && !hasText) return;
    const { frame, open } = (this.#loaded ??= this.#load());
    this.#place(frame);
    if (open) this.#ask(frame, text);
  }

  #load() {
    const engine = engineFor(this.settings.bundle);
    const frame = new Frame("panel", {
      opened: () => {
        frame.send({}, [engine.connect()]);
        loaded.open = true;
        this.#request = "";
        this.refresh();
      },
      received: (message) => this.#receive(frame, message),
      failed: (reason) => this.#fail(reason),
    });
    frame.iframe.title = "untopic";
    pinStyles(frame.iframe, { display: "block", width: "100%", height: "100%", border: "0", "border-radius": "6px" });
    const loaded = { frame, engine, open: false };
    return loaded;
  }

  #unload() {
    this.#loaded?.frame.remove();
    this.#loaded = undefined;
    this.#height = 0;
  }

  /**
   * The panel takes no room until it has something to show, so a failed load
   * leaves the form as it was. It is moved only if it must be: a frame reloads when moved.
   * @param {Frame} frame
   */
  #place({ element }) {
    const { container } = this.settings;
    const { box } = this.#field;
    const parent = typeof container === "string" ? document.querySelector(container) : container;
    if (parent?.isConnected) {
      if (element.parentNode !== parent) parent.append(element);
    } else if (element.parentNode !== box.parentNode || !(box.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING)) {
      box.after(element);
    }
    pinStyles(element, {
      display: isShown(box) ? "block" : "none",
      visibility: this.#height ? "inherit" : "hidden",
      position: this.#height ? "static" : "absolute",
      width: this.#height ? "100%" : `${box.clientWidth}px`,
      height: `${this.#height}px`,
      "margin-block": this.#height ? "8px" : "0",
    });
  }

  /**
   * @param {Frame} frame
   * @param {string} text
   */
  #ask(frame, text) {
    const { settings } = this;
    const zoneNames = Object.entries(settings.zoneNames ?? {}).map(([zone, name]) => [`zone.${zone}`, name]);
    const request = {
      panel: {
        document: { id: "1", text },
        options: {
          language: settings.language ?? languageOf(this.#element),
          field: settings.fieldOfStudy,
          requirements: { zones: settings.requiredZones, word_limit: settings.wordLimit, character_limit: settings.characterLimit },
        },
        strings: { ...settings.strings, ...Object.fromEntries(zoneNames) },
      },
      theme: settings.theme ?? themeAround(this.#field.box),
      locale: settings.locale ?? "en",
      // A hidden frame cannot measure itself, so it is asked again once shown.
      shown: isShown(this.#field.box),
    };
    const json = JSON.stringify(request);
    if (json === this.#request) return;
    this.#request = json;
    frame.send({ serial: ++this.#serial, ...request });
  }

  /**
   * @param {Frame} frame
   * @param {{height: number, serial?: number, title?: string, record?: {error?: {code: string, message: string}}}} message
   */
  #receive(frame, { height, serial, title, record }) {
    this.#height = height || this.#height;
    if (title) frame.iframe.title = title;
    // The field may have changed since the request, in which case this makes another.
    if (record) this.refresh();
    else this.#place(frame);
    if (!record || serial !== this.#serial || !this.#hadText) return;
    if (record.error?.code === "invalid_option") warn(record.error.message);
    this.#fire("result", record);
  }

  /** @param {string} reason */
  #fail(reason) {
    this.#failed = true;
    this.#unload();
    warn(reason);
    this.#fire("error", { message: reason });
  }

  /**
   * @param {string} name
   * @param {object} detail
   */
  #fire(name, detail) {
    this.#element.dispatchEvent(new CustomEvent(`untopic:${name}`, { detail, bubbles: true, composed: true }));
  }
}

/**
 * Follows the host's color-scheme: a form that is always light gets a light
 * panel, even where the author's system is dark.
 * @param {Element} element
 */
function themeAround(element) {
  const scheme = getComputedStyle(element).colorScheme ?? "";
  if (!scheme.includes("dark")) return "light";
  return scheme.includes("light") ? "auto" : "dark";
}

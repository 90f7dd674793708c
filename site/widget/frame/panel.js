// A panel's frame. The engine renders the panel, so this only passes requests on
// and puts the replies in place. That spares each field the page's Go module.

import { parse } from "../../src/trusted.js";

/**
 * @typedef {object} Request
 * @property {number} serial
 * @property {object} panel A protocol.Panel.
 * @property {string} theme
 * @property {string} locale
 */

const rightToLeft = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/i;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const height = () => Math.ceil(document.body.getBoundingClientRect().height);

/** @type {Record<string, string>} */
let shown = {};

/** @param {MessagePort} loader Brings the port of the engine, and then requests. */
export function runPanel(loader) {
  /** @type {MessagePort} */
  let engine;
  /** @type {Request | undefined} The engine has one request at a time. */
  let asked;
  /** @type {Request | undefined} Of those that come meanwhile, only the last matters. */
  let waiting;

  function askNext() {
    if (asked || !waiting) return;
    [asked, waiting] = [waiting, undefined];
    engine.postMessage(asked.panel);
  }

  /** @param {MessageEvent} reply A protocol.PanelShown, or a failure. */
  function answered({ data: { failure, record, panel } }) {
    if (failure || !asked) return loader.postMessage({ failure });
    show(panel, asked);
    loader.postMessage({ serial: asked.serial, record, title: panel.title, height: height() });
    asked = undefined;
    askNext();
  }

  loader.onmessage = ({ data, ports: [port] }) => {
    if (port) (engine = port).onmessage = answered;
    else waiting = data;
    askNext();
  };
  new ResizeObserver(() => shown.title && loader.postMessage({ height: height() })).observe(document.body);
}

/**
 * Parts that have not changed are left alone, lest they be announced again.
 * @param {Record<string, string>} panel A render.Panel.
 * @param {Request} request
 */
function show(panel, { theme, locale }) {
  const root = document.documentElement;
  Object.assign(root, { lang: locale, dir: rightToLeft.test(locale) ? "rtl" : "ltr" });
  root.dataset.theme = theme;
  document.title = panel.title;
  for (const part of ["head", "reading", "structure_label", "structure", "foot"]) {
    if (panel[part] !== shown[part]) element(part).replaceChildren(parse(panel[part]));
  }
  if (panel.status !== shown.status) element("status").textContent = panel.status;
  element("more").hidden = !panel.structure;
  shown = panel;
}

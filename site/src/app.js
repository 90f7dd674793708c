// Starts the full page. This file does only what must work before the page
// module has arrived, or if it never does: the rest is in wasm/page.

import { Downloads, newClient, startPage } from "./boot.js";
import { Client } from "./client.js";
import { utf16Offsets } from "./offsets.js";
import * as store from "./store.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Resolves, with what was downloaded, once the engine runs.
 * @param {Assets} assets
 */
export async function start(assets) {
  const downloads = new Downloads((fraction) => element("progress").setAttribute("value", fraction.toFixed(3)));
  const client = newClient(assets, downloads);
  client.ready().catch(() => {}); // The page module asks again, and shows the error.

  const saved = store.read();
  const stopKeeping = keepTyping(saved);
  const newFilesClient = () =>
    new Client({ script: assets.worker.url, wasm: () => downloads.get(assets.files), bundle: () => client.bundle(), stateful: true });
  const host = {
    client,
    newFilesClient,
    pretrained: () => downloads.get(assets.bundle),
    saved,
    save: store.write,
    utf16Offsets,
  };
  // It may take the reader several tries.
  const running = new Promise((onRunning) => Object.assign(host, { onRunning }));

  for (;;) {
    try {
      await startPage(assets, host, downloads);
      break;
    } catch (error) {
      await offerRetry(error);
    }
  }
  stopKeeping();
  await running;
  return downloads;
}

/**
 * Shows the saved text at once, and keeps what is typed until the page module
 * takes over.
 * @param {{typed?: string}} saved
 */
function keepTyping(saved) {
  const field = /** @type {HTMLTextAreaElement} */ (element("abstract"));
  const keep = () => store.write({ ...saved, typed: field.value });
  // What was typed before this script ran must not cost the saved draft.
  if (saved.typed && field.value !== saved.typed) field.value = field.value ? `${saved.typed}\n\n${field.value}` : saved.typed;
  field.addEventListener("input", keep);
  return () => field.removeEventListener("input", keep);
}

/**
 * Says why the page could not start, and resolves when the reader asks to retry.
 * @param {unknown} error
 */
async function offerRetry(error) {
  const message = element("failure-message");
  message.textContent = (message.dataset.template ?? "").replace("{reason}", () => (error instanceof Error ? error.message : String(error)));
  element("loading").hidden = true;
  element("failure").hidden = false;
  await new Promise((resolve) => element("retry").addEventListener("click", resolve, { once: true }));
  element("failure").hidden = true;
  element("loading").hidden = false;
}

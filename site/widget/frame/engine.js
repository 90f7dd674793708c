// The hidden frame: it owns the one worker, and takes the calls of every panel.

import assets from "untopic:assets";
import { Downloads, newClient } from "../../src/boot.js";
import { download } from "../../src/download.js";

/**
 * Resolves once the engine runs.
 * @param {MessagePort} loader Brings `{bundle}` once, and a port for each panel.
 */
export async function runEngine(loader) {
  const downloads = new Downloads();
  /** @type {Promise<Blob>} */
  const bundle = new Promise((resolve) => {
    loader.onmessage = ({ data, ports: [panel] }) => {
      if (panel) serve(panel);
      else if (data.bundle instanceof Blob) resolve(data.bundle);
      else resolve(data.bundle ? download(data.bundle) : downloads.get(assets.bundle));
    };
  });
  const client = newClient(assets, downloads, () => bundle);
  const ready = client.ready();

  /** @param {MessagePort} panel */
  function serve(panel) {
    panel.onmessage = async ({ data: request }) => {
      // A failure to start is told to the loader, once. Calls do not try again.
      if (!(await ready.catch(() => false))) return;
      panel.postMessage(await client.call("panel", request).catch((error) => ({ failure: error.message })));
    };
  }

  await ready;
}

// The script of the hosted page.

import assets from "untopic:assets";
import { start } from "./app.js";
import { scriptURL } from "./trusted.js";

/**
 * Installs the service worker. It is handed the large files that the page has
 * just fetched, since a host that sends no cache headers would send them again.
 * @param {import("./boot.js").Downloads} downloads
 */
async function goOffline(downloads) {
  if (!navigator.serviceWorker) return;
  for (const asset of [assets.page, assets.engine, assets.bundle]) {
    if (await caches.match(asset.url)) continue;
    const cache = await caches.open(`untopic ${new URL(".", location.href)} handed over`);
    await cache.put(asset.url, new Response(await downloads.get(asset)));
  }
  await navigator.serviceWorker.register(scriptURL("service-worker.js"));
  // An installed app should read files offline even if it never has online.
  addEventListener("appinstalled", () => void downloads.get(assets.files));
}

/** Tells of a newer version. This tab goes on with its own until it is reloaded. */
function announceUpdates() {
  const workers = navigator.serviceWorker;
  let installed = Boolean(workers?.controller);
  workers?.addEventListener("controllerchange", () => {
    if (installed) document.getElementById("update")?.removeAttribute("hidden");
    installed = true;
  });
  document.getElementById("reload")?.addEventListener("click", () => location.reload());
}

announceUpdates();
// The page shows its own failures, and without a service worker it still works online.
start(assets).then(goOffline).catch(console.warn);

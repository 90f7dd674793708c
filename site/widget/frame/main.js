// The script of the widget's frames. The loader's one message says whether this
// frame runs the engine or shows a panel, and brings the port to talk on.

import { runEngine } from "./engine.js";
import { runPanel } from "./panel.js";

const hostOrigin = location.hash.slice(1);

addEventListener("message", function connect({ source, origin, data, ports: [loader] }) {
  if (source !== parent || origin !== hostOrigin || !loader) return;
  if (data?.role !== "engine" && data?.role !== "panel") return;
  removeEventListener("message", connect);
  loader.postMessage({ opened: true });
  if (data.role === "panel") runPanel(loader);
  else runEngine(loader).catch((error) => loader.postMessage({ failure: error.message }));
});

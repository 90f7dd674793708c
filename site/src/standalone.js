// The script of untopic.html, which carries every asset in an element of its own.

import { start } from "./app.js";

/** @param {string} name */
const content = (name) => document.getElementById(`asset-${name}`)?.textContent ?? "";

/** @param {string} name */
const embedded = (name) => ({
  size: 0,
  get url() {
    return `data:application/gzip;base64,${content(name)}`;
  },
});

start({
  page: embedded("page"),
  engine: embedded("engine"),
  bundle: embedded("bundle"),
  files: embedded("files"),
  worker: { size: 0, url: URL.createObjectURL(new Blob([content("worker")], { type: "text/javascript" })) },
}).catch(console.warn);

// The demonstration form. The widget needs none of this: it fills in an example,
// shows the widget's own line, and listens as a host might.

const example =
  "Drained peatlands release large amounts of carbon, yet little is known about how quickly they recover once they are rewetted. " +
  "The aim of this study was to measure that recovery in upland blanket bogs. " +
  "We monitored water tables and gas fluxes at 14 sites for six years after their drains were blocked. " +
  "Carbon dioxide emissions fell by 61% within three years, whereas methane emissions rose only at the two wettest sites.";

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const abstract = /** @type {HTMLTextAreaElement} */ (find("#abstract"));

const script = /** @type {HTMLScriptElement} */ (find("script[data-field]"));
const attributes = [...script.attributes].map(({ name, value }) => `${name}="${name === "src" ? script.src : value}"`);
find("#line").textContent = `<script ${attributes.join("\n        ")}></script>`;

find("#example").addEventListener("click", () => {
  abstract.value = example;
  abstract.focus();
});

/** @type {import("../../npm/index.js").Check[]} */
let checklist = [];
abstract.addEventListener("untopic:result", (event) => {
  checklist = /** @type {CustomEvent} */ (event).detail.checklist ?? [];
});

find("form").addEventListener("submit", (event) => {
  event.preventDefault();
  const met = checklist.filter((check) => check.status === "met").length;
  const tally = checklist.length > 0 ? ` The abstract meets ${met} of ${checklist.length} requirements.` : "";
  find("#outcome").textContent = `A real form would now be sent, just as you typed it.${tally}`;
});

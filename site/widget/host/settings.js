// A journal's settings, which come as attributes, a query string or an object.

/**
 * docs/widget.md describes each.
 * @typedef {object} Settings
 * @property {string | Element} [field]
 * @property {string | Element} [container]
 * @property {string[]} [requiredZones]
 * @property {number} [wordLimit]
 * @property {number} [characterLimit]
 * @property {Record<string, string>} [zoneNames]
 * @property {string} [fieldOfStudy]
 * @property {string} [bundle]
 * @property {"light" | "dark" | "auto"} [theme]
 * @property {string} [language]
 * @property {Record<string, string>} [strings]
 * @property {string} [locale]
 */

/**
 * A kind of value: what is wanted, how to read it from an attribute, and how to tell it.
 * @typedef {{wants: string, parse: (written: string) => unknown, fits: (value: any) => boolean}} Kind
 */

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @type {Kind} */
const text = { wants: "text", parse: String, fits: isText };
/** @type {Kind} */
const target = {
  wants: "a CSS selector or an element",
  parse: String,
  // Trying the selector throws if it is malformed.
  fits: (value) => value instanceof Element || (isText(value) && !document.createDocumentFragment().querySelector(value)),
};
/** @type {Kind} */
const limit = { wants: "a whole number", parse: Number, fits: (value) => Number.isInteger(value) && value >= 0 && value < 2 ** 31 };
/** @type {Kind} */
const list = {
  wants: "a list of zones",
  parse: (written) => written.split(",").map((item) => item.trim()).filter(Boolean),
  fits: (value) => Array.isArray(value) && value.every(isText),
};
/** @type {Kind} */
const table = {
  wants: 'an object of strings, such as {"key": "text"}',
  parse: JSON.parse,
  fits: (value) => typeof value === "object" && !Array.isArray(value) && Object.values(value).every(isText),
};

/** @type {Record<string, Kind>} */
const kinds = {
  field: target,
  container: target,
  requiredZones: list,
  wordLimit: limit,
  characterLimit: limit,
  zoneNames: table,
  fieldOfStudy: text,
  bundle: text,
  theme: { wants: "light, dark or auto", parse: String, fits: (value) => ["light", "dark", "auto"].includes(value) },
  language: text,
  strings: table,
  locale: text,
};

/**
 * Tells the site's administrator, and not the author, of a fault.
 * @param {unknown} fault
 */
export function warn(fault) {
  console.warn(`untopic: ${fault instanceof Error ? fault.message : fault}`);
}

/**
 * Reads the script's data attributes and, under the same names, its query
 * string. Attributes win. A faulty setting is reported and left out, so that
 * authors keep the rest.
 * @param {HTMLScriptElement} script
 * @returns {Settings}
 */
export function readScriptSettings(script) {
  const query = new URL(script.src).searchParams;
  /** @type {Record<string, unknown>} */
  const settings = {};
  for (const [key, kind] of Object.entries(kinds)) {
    const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const written = script.dataset[key] ?? query.get(name);
    if (!written) continue;
    if (holds(() => kind.fits((settings[key] = kind.parse(written))))) continue;
    delete settings[key];
    warn(`${name} must be ${kind.wants}, not ${written}`);
  }
  return settings;
}

/**
 * Returns a copy of the settings without the empty ones, or throws.
 * @param {Settings} settings
 * @returns {Settings}
 */
export function checkSettings(settings) {
  const given = Object.entries(settings).filter(([, value]) => value != null && value !== "");
  for (const [key, value] of given) {
    if (!Object.hasOwn(kinds, key)) throw new TypeError(`there is no setting "${key}"; choose from ${Object.keys(kinds).join(", ")}`);
    if (!holds(() => kinds[key].fits(value))) throw new TypeError(`${key} must be ${kinds[key].wants}`);
  }
  if (!settings.field) throw new TypeError('say which field to watch, as in data-field="#abstract"');
  return Object.fromEntries(given);
}

/** @param {() => boolean} test */
function holds(test) {
  try {
    return test();
  } catch {
    return false;
  }
}

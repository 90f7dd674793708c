// Where the draft is kept between visits. Each tab has its own copy, so that two
// tabs do not overwrite each other, and a new tab starts from the latest.

// Other copies of the site on this origin keep their own drafts.
const KEY = `untopic:${new URL(".", location.href).pathname}`;
// What is stored is {version, typed, draft, view}, where draft is a draft.Draft.
// Every later version must keep the text under "typed".
const VERSION = 1;
const STORAGES = /** @type {const} */ (["sessionStorage", "localStorage"]);

/** Returns what was last written, as an object that is empty if nothing was. */
export function read() {
  for (const name of STORAGES) {
    try {
      const saved = JSON.parse(window[name].getItem(KEY) ?? "null");
      if (typeof saved?.typed === "string") return saved.version === VERSION ? saved : { typed: saved.typed };
    } catch {
      // Storage is switched off, or holds something else under the key.
    }
  }
  return {};
}

/**
 * Keeps the state, or with null forgets it, and reports whether it could.
 * @param {{typed: string} | null} state
 */
export function write(state) {
  const json = state && JSON.stringify({ ...state, version: VERSION });
  const kept = STORAGES.map((name) => {
    try {
      if (json) window[name].setItem(KEY, json);
      else window[name].removeItem(KEY);
      return true;
    } catch {
      return false;
    }
  });
  return kept.includes(true);
}

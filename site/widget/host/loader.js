// The script that a journal adds to its form, built as widget.js. It finds the
// fields and gives each a panel. Everything heavy runs in frames from our own
// origin, so the host page needs only script-src and frame-src.

import { isField } from "./fields.js";
import { script } from "./frame.js";
import { Panel } from "./panel.js";
import { checkSettings, readScriptSettings, warn } from "./settings.js";

/** @import { Settings } from "./settings.js" */

/**
 * A value set by a script and a TinyMCE that loads late fire no event, so the
 * page is also looked over at this interval, in milliseconds. One selector
 * query costs less than observing every mutation of a busy page.
 */
const scanInterval = 400;

/** @type {Set<{settings: Settings}>} */
const widgets = new Set();
/** @type {Map<HTMLElement, Panel>} */
const panels = new Map();

/** Gives each matching field one panel. Where two widgets match, the later wins. */
function scan() {
  /** @type {Map<HTMLElement, Settings>} */
  const wanted = new Map();
  for (const { settings } of widgets) {
    const { field } = settings;
    for (const element of typeof field === "string" ? document.querySelectorAll(field) : [field]) {
      if (element?.isConnected && isField(element)) wanted.set(element, settings);
    }
  }
  for (const [element, panel] of panels) {
    const settings = wanted.get(element);
    if (settings && settings.bundle === panel.settings.bundle) {
      panel.settings = settings;
    } else {
      panel.remove();
      panels.delete(element);
    }
  }
  for (const [element, settings] of wanted) {
    const panel = panels.get(element) ?? new Panel(element, settings);
    panels.set(element, panel);
    panel.refresh();
  }
}

/**
 * Adds a widget to the fields that `settings.field` matches, now or later.
 * @param {Settings} settings
 */
function attach(settings) {
  const widget = { settings: checkSettings(settings) };
  widgets.add(widget);
  scan();
  return {
    /** @param {Settings} changes */
    update(changes) {
      widget.settings = checkSettings({ ...widget.settings, ...changes });
      scan();
    },
    detach() {
      widgets.delete(widget);
      scan();
    },
  };
}

// The first copy of this script on a page serves the later ones, which is how
// their widgets come to share an engine.
const page = /** @type {{untopic: {attach: typeof attach}}} */ (/** @type {unknown} */ (window));
if (typeof page.untopic?.attach !== "function") {
  page.untopic = { attach };
  setInterval(scan, scanInterval);
  document.addEventListener("focusin", scan, true);
}

try {
  const settings = readScriptSettings(script);
  if (Object.keys(settings).length > 0) page.untopic.attach(settings);
} catch (error) {
  warn(error);
}

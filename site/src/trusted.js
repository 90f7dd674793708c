// The one Trusted Types policy. Its only HTML is what package render escaped,
// and its only script addresses are those that the build wrote.

const same = (/** @type {string} */ text) => text;
const rules = { createHTML: same, createScriptURL: same };

/** @type {typeof rules} */
const policy = /** @type {any} */ (globalThis).trustedTypes?.createPolicy("untopic", rules) ?? rules;

/**
 * Turns HTML from the worker into nodes.
 * @param {string} html
 */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = policy.createHTML(html);
  return template.content;
}

/** @param {string} url */
export function scriptURL(url) {
  return policy.createScriptURL(url);
}

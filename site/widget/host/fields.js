// Reads the three kinds of field. Nothing here writes to one: a submission
// system may save whatever is in its editor at any moment.

/**
 * @typedef {object} Field
 * @property {unknown} source What holds the text: the element, or the editor that stands in for it.
 * @property {Element} box What the author sees.
 * @property {() => string} text
 * @property {() => boolean} hasFocus
 * @property {() => void} release Stops listening.
 */

/**
 * The part of a TinyMCE editor that versions 5, 6 and 7 share.
 * @typedef {object} Editor
 * @property {boolean} [initialized]
 * @property {boolean} inline
 * @property {() => Element} getElement
 * @property {() => Element} getContainer
 * @property {(options: {format: "text"}) => string} getContent
 * @property {() => boolean} hasFocus
 * @property {(events: string, listener: () => void) => void} on
 * @property {(events: string, listener: () => void) => void} off
 */

/** TinyMCE handles Enter, deletion and its own commands without an input event. */
const editorEvents = "input keyup change SetContent Undo Redo focus";

/**
 * @param {Element} element
 * @returns {element is HTMLElement}
 */
export function isField(element) {
  return element.matches("textarea, [contenteditable]") || sourceOf(element) !== element;
}

/**
 * Returns the TinyMCE editor that has taken the element over, or else the element.
 * @param {Element} element
 * @returns {Editor | Element}
 */
export function sourceOf(element) {
  const { tinymce } = /** @type {{tinymce?: {get?: () => Editor[]}}} */ (/** @type {unknown} */ (window));
  return tinymce?.get?.().find((editor) => editor.initialized && editor.getElement() === element) ?? element;
}

/**
 * Returns the language that the field itself declares. The page's does not
 * count, since a form in French may well ask for an abstract in English. Open
 * Journal Systems declares it at the end of the id.
 * @param {HTMLElement} element
 */
export function languageOf(element) {
  return element.lang || (/-abstract-control-([a-z]{2,3})(?:_\w+)?$/.exec(element.id)?.[1] ?? "");
}

/**
 * @param {HTMLElement} element
 * @param {() => void} changed Called when the text or the focus may have changed.
 * @returns {Field}
 */
export function watchField(element, changed) {
  const source = sourceOf(element);
  if (!(source instanceof Element)) return watchEditor(source, changed);
  return element instanceof HTMLTextAreaElement ? watchTextarea(element, changed) : watchEditable(element, changed);
}

/**
 * @param {HTMLTextAreaElement} element
 * @param {() => void} changed
 * @returns {Field}
 */
function watchTextarea(element, changed) {
  element.addEventListener("input", changed);
  return {
    source: element,
    box: element,
    text: () => element.value,
    hasFocus: () => element.matches(":focus"),
    release: () => element.removeEventListener("input", changed),
  };
}

/**
 * @param {HTMLElement} element
 * @param {() => void} changed
 * @returns {Field}
 */
function watchEditable(element, changed) {
  const observer = new MutationObserver(changed);
  observer.observe(element, { subtree: true, childList: true, characterData: true });
  return {
    source: element,
    box: element,
    text: () => element.innerText,
    hasFocus: () => element.matches(":focus-within"),
    release: () => observer.disconnect(),
  };
}

/**
 * The editor's text is kept between its events, because getContent runs the
 * host's own listeners. The textarea behind it is stale until the form is sent.
 * @param {Editor} editor
 * @param {() => void} changed
 * @returns {Field}
 */
function watchEditor(editor, changed) {
  /** @type {string | undefined} */
  let text;
  const listener = () => {
    text = undefined;
    changed();
  };
  editor.on(editorEvents, listener);
  const box = editor.inline ? editor.getElement() : editor.getContainer();
  // The text of a hidden editor has no line breaks, so it is read again once shown.
  let shown = false;
  return {
    source: editor,
    box,
    text() {
      if (shown !== isShown(box)) [shown, text] = [!shown, undefined];
      return (text ??= editor.getContent({ format: "text" }));
    },
    // Not the focus event, which Open Journal Systems fakes for every editor.
    hasFocus: () => editor.hasFocus(),
    release: () => editor.off(editorEvents, listener),
  };
}

/** @param {Element} element */
export function isShown(element) {
  return element.getClientRects().length > 0;
}

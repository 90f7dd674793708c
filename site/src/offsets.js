/**
 * Returns the function that turns a record's offset into `text`, which counts
 * code points, into an index of the JavaScript string, which counts UTF-16 units.
 * @param {string} text
 * @returns {(codePoint: number) => number}
 */
export function utf16Offsets(text) {
  const indices = new Uint32Array(text.length);
  let count = 0;
  let index = 0;
  for (const character of text) {
    indices[count++] = index;
    index += character.length;
  }
  return (codePoint) => (codePoint < count ? (indices[codePoint] ?? 0) : text.length);
}

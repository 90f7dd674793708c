// Fetches a file. It stands apart from boot.js, which defines Go's globals.

/**
 * @param {string} url
 * @param {(bytes: number) => void} [onProgress] Told how much has arrived so far.
 * @returns {Promise<Blob>}
 */
export async function download(url, onProgress) {
  const fail = (/** @type {string} */ reason) => {
    throw new Error(`${url.split("/").pop()} could not be downloaded (${reason})`);
  };
  const response = await fetch(url).catch(() => fail("no connection"));
  if (!response.ok || !response.body) return fail(`the server answered ${response.status}`);

  const reader = response.body.getReader();
  const chunks = [];
  for (let bytes = 0; ; ) {
    const { value } = await reader.read().catch(() => fail("the connection broke"));
    if (!value) return new Blob(chunks);
    chunks.push(value);
    onProgress?.((bytes += value.length));
  }
}

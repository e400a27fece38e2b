const KEPT_MS = 60_000;

/**
 * @param {BlobPart} contents
 * @param {string} name
 */
export function download(contents, name) {
  // Given as plain text, a phone's browser would add .txt to the name.
  const href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

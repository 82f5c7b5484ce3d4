/** Returns the URL of the page's folder. The game may be hosted at any sub-path, with or without TLS. */
export function baseUrl(): string {
  return new URL('.', document.baseURI).href;
}

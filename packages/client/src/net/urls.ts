/** The folder that the page was served from. The game may live at any sub-path, with or without TLS. */
export function baseUrl(): string {
  return new URL('.', document.baseURI).href;
}

import type { AssetId } from '@holdline/shared/content/sprite';

/** Returns the URL of the page's folder, for links. The game may be hosted at any sub-path, with or without TLS. */
export function pageUrl(): string {
  return new URL('.', document.baseURI).href;
}

/**
 * Returns the URL of the server's folder, which is the page's own unless index.html names another. It never comes from
 * the address, because a link could then send passwords and tokens to a stranger's server.
 */
export function baseUrl(): string {
  const named = document.querySelector<HTMLMetaElement>('meta[name=holdline-server]')?.content.trim();
  if (!named) return pageUrl();
  try {
    // A bare host would be read as a folder beside the page.
    const { origin, pathname } = new URL(/^(https?:)?\//i.test(named) ? named : `//${named}`, pageUrl());
    return origin + pathname.replace(/\/*$/, '/');
  } catch (error) {
    console.error(`holdline-server in index.html is "${named}". Give an address such as https://game.example.com.`);
    throw error;
  }
}

export function isPageOnServer(): boolean {
  return baseUrl() === pageUrl();
}

/**
 * For the path of an answer that is cached for ever. A page hosted elsewhere asks for a copy of its own, because one
 * from before `--allow-origins` was set, or in a CDN that ignores `Vary`, has no CORS headers for it.
 */
export function ownCopyOf(path: string): string {
  if (isPageOnServer()) return path;
  return `${path}${path.includes('?') ? '&' : '?'}for=${encodeURIComponent(new URL(pageUrl()).origin)}`;
}

/** A pack's picture or sound. An element that loads it needs `crossOrigin="anonymous"`. */
export function mediaUrl(id: AssetId): string {
  return baseUrl() + ownCopyOf(`media/${id}`);
}

import type { Request } from 'express';

// A browser adds the admin password to a request from any site by itself, so the password proves nothing about who
// wanted the request. No GET changes anything, a form needs the page's token, and the checks here come on top.

/** No script runs, and no page can frame this one to steer a click: not even a page of the same origin. */
export const ADMIN_HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
  'X-Frame-Options': 'DENY',
  'Cross-Origin-Resource-Policy': 'same-origin',
};

/** Browsers send this header only to HTTPS and to localhost. A sibling subdomain or port counts as another site. */
export function isFromAnotherSite({ headers }: Request): boolean {
  return !['same-origin', 'none', undefined].includes(headers['sec-fetch-site']);
}

/**
 * A browser names an origin with each POST and each read across origins, and a script outside one names none. This
 * holds even behind a proxy that grants CORS to everybody.
 */
export function mayBeFromAnotherPage(request: Request): boolean {
  const { origin, 'sec-fetch-site': site } = request.headers;
  return isFromAnotherSite(request) || (origin !== undefined && site !== 'same-origin');
}

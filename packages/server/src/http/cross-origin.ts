import cors from 'cors';
import { Router } from 'express';

/** What a game client needs. These are listed, so that no spelling of /admin or /metrics can slip past an exception. */
const CLIENT_ROUTES = ['/api', '/matchmake', '/media'];
/** The longest that Chromium remembers a preflight. */
const PREFLIGHT_SECONDS = 7200;

/**
 * Lets pages of these origins read the answers of the client's routes. Cross-Origin-Resource-Policy stays `same-origin`:
 * it applies only to a load without CORS, which names no origin and so could come from any site.
 */
export function allowOrigins(origins: readonly string[]): Router {
  const allow = cors({
    // Given a list, the library would still send its other headers to every origin.
    origin: (origin, decide) => decide(null, origin !== undefined && origins.includes(origin)),
    // The Colyseus SDK always asks to send credentials. These routes read no cookie and no HTTP authentication.
    credentials: true,
    exposedHeaders: ['Retry-After', 'Content-Range', 'Content-Disposition'],
    maxAge: PREFLIGHT_SECONDS,
  });
  return Router().use(CLIENT_ROUTES, (request, response, next) => {
    // Also on an answer with no CORS headers, or a cache would keep it for ever and give it to a listed origin.
    response.vary('Origin');
    allow(request, response, next);
  });
}

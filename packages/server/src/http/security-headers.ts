import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { HttpSettings } from './settings.ts';

/** These include no CORS header, so only the origins in `--allow-origins` can read answers or post JSON. */
export function securityHeaders({ redis, nodeName, publicAddress }: HttpSettings): RequestHandler {
  const socketsGoElsewhere = publicAddress ?? (redis && !nodeName);
  return helmet({
    contentSecurityPolicy: {
      // The defaults would upgrade requests to HTTPS, which a server on a home network doesn't have.
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        mediaSrc: ["'self'", 'data:', 'blob:'],
        styleSrc: ["'self'", "'unsafe-inline'"],
        connectSrc: ["'self'", ...(socketsGoElsewhere ? ['ws:', 'wss:'] : [])],
        objectSrc: ["'none'"],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    // HSTS applies to the whole domain, so it is left to the proxy that terminates TLS.
    strictTransportSecurity: false,
    // On plain HTTP, browsers ignore these two with an error in the console.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}

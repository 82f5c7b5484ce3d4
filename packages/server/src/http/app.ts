import { STATUS_CODES, type RequestListener } from 'node:http';
import { join, sep } from 'node:path';
import compression from 'compression';
import express, { type ErrorRequestHandler, type Express, type RequestHandler, type Router } from 'express';
import { asError, type Log } from '../log.ts';
import type { Metrics } from '../metrics.ts';
import { CLIENT_DIR } from '../paths.ts';
import { refusalIn, Refused } from '../refused.ts';
import type { AddressLimiter } from './address-limiter.ts';
import { CACHE_FOR_EVER } from './content.ts';
import { allowOrigins } from './cross-origin.ts';
import { passwordCheck, privateRoutes } from './password.ts';
import { securityHeaders } from './security-headers.ts';
import type { HttpSettings } from './settings.ts';

export interface AppOptions {
  settings: HttpSettings;
  limiter: AddressLimiter;
  log: Log;
  metrics: Metrics;
  /** A route refuses a request by throwing `Refused`. */
  routes: Router[];
}

export interface App {
  /** Routes that are added to it later come after ours. */
  app: Express;
  /** Answers every request, also one that `app` has passed over or failed. */
  listener: RequestListener;
}

/** Puts headers, limits and the password in front of the routes, and the client's files and error handling after. */
export function createApp({ settings, limiter, log, metrics, routes }: AppOptions): App {
  const app = express().set('etag', false).use(securityHeaders(settings), compression());
  app.use((_, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });
  // This is before the limits and the password: a preflight has no password, and a page must be able to read a refusal.
  if (settings.allowOrigins?.length) app.use(allowOrigins(settings.allowOrigins));
  app.use(['/api', '/matchmake', '/admin'], (request, _, next) => {
    limiter.countCall(request);
    next();
  });
  if (!settings.trustProxy) app.use('/matchmake', warnOfProxy(log));
  if (settings.private) app.use(privateRoutes(passwordCheck(settings.password, limiter)));
  app.use(...routes, clientFiles(), answerError(log, metrics));
  const listener = express().disable('x-powered-by').set('etag', false).use(app);
  listener.use((_, response) => void response.status(404).json({ error: STATUS_CODES[404] }));
  return { app, listener: listener.use(answerAddedRouteError(log)) };
}

/** For an error of a route that the host program added, if no handler of its own has answered it. */
function answerAddedRouteError(log: Log): ErrorRequestHandler {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Express recognises it by its four parameters.
  return (error: { status?: number }, _, response, _next) => {
    const { status = 500 } = error;
    const isClientFault = Number.isInteger(status) && status >= 400 && status < 500;
    if (!isClientFault) log.error({ err: asError(error) }, 'An added route failed');
    if (response.headersSent) return void response.destroy();
    response.status(isClientFault ? status : 500).json({ error: STATUS_CODES[isClientFault ? status : 500] });
  };
}

function warnOfProxy(log: Log): RequestHandler {
  let hasWarned = false;
  return (request, _, next) => {
    if (!hasWarned && request.headers['x-forwarded-for']) {
      hasWarned = true;
      log.warn(
        "A player came through a proxy. If it is yours, set --trust-proxy, or all players share one address's limits",
      );
    }
    next();
  };
}

function clientFiles(): RequestHandler {
  // The build names these by their content. The page itself is always checked, so a reload picks up an upgrade.
  const hashedFolder = join(CLIENT_DIR, 'assets') + sep;
  return express.static(CLIENT_DIR, {
    redirect: false,
    setHeaders: (response, path) =>
      response.setHeader('Cache-Control', path.startsWith(hashedFolder) ? CACHE_FOR_EVER : 'no-cache'),
  });
}

function answerError(log: Log, metrics: Metrics): ErrorRequestHandler {
  // Express recognises an error handler by its four parameters.
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  return (error: Error & { status?: number }, request, response, _next) => {
    // Express marks a bad path or body with a status. Their messages quote the input, which may hold a password.
    const clientFault = error.status !== undefined && error.status < 500 ? error.status : null;
    const known = clientFault ? 'invalid' : refusalIn(error);
    if (!known) log.error({ err: error }, 'An HTTP request failed');
    if (response.headersSent) return void response.destroy();

    const reason = known ?? 'unavailable';
    const { code, message } = error instanceof Refused ? error : new Refused(reason);
    metrics.refusals.inc({ kind: request.path.startsWith('/matchmake/') ? 'join' : 'http', reason });
    if (reason === 'rate_limited') response.set('Retry-After', '60');
    response.status(clientFault ?? code).json({ error: message, reason });
  };
}

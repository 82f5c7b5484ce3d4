import { STATUS_CODES } from 'node:http';
import { join, sep } from 'node:path';
import compression from 'compression';
import express from 'express';
import { refusalIn, Refused } from '../hosting/refused.ts';
import { CLIENT_DIR } from '../paths.ts';
import { adminRoutes } from './admin.ts';
import { apiRoutes } from './api.ts';
import { CACHE_FOR_EVER, contentRoutes } from './content.ts';
import { healthRoutes } from './health.ts';
import { matchmakingRoutes } from './matchmaking.ts';
import { privateRoutes } from './password.ts';
import { securityHeaders } from './security-headers.ts';
export function createApp(parts, directory, cluster, lanUrls) {
    const app = express().set('etag', false).use(securityHeaders(parts.settings), compression());
    app.use((_, response, next) => {
        response.set('Cache-Control', 'no-store');
        next();
    });
    app.use(['/api', '/matchmake', '/admin'], async (request, _, next) => {
        await parts.gate.countCall(request);
        next();
    });
    if (!parts.settings.trustProxy)
        app.use('/matchmake', noticeProxy(parts));
    app.use('/matchmake', matchmakingRoutes(parts, directory, cluster));
    if (parts.settings.private)
        app.use(privateRoutes(parts));
    app.use(healthRoutes(parts, cluster), apiRoutes(parts, directory, lanUrls), contentRoutes(parts));
    if (parts.settings.adminPassword)
        app.use(adminRoutes(parts, directory, cluster));
    for (const { routes } of parts.plugins)
        if (routes)
            app.use(routes);
    app.use(clientFiles());
    app.use((_, response) => void response.status(404).json({ error: STATUS_CODES[404] }));
    return app.use(answerError(parts));
}
function noticeProxy({ log }) {
    let hasWarned = false;
    return (request, _, next) => {
        if (!hasWarned && request.headers['x-forwarded-for']) {
            hasWarned = true;
            log.warn("A player came through a proxy. If it is yours, set --trust-proxy, or all players share one address's limits");
        }
        next();
    };
}
function clientFiles() {
    // The build names these by their content. The page itself is always checked, so a reload picks up an upgrade.
    const hashedFolder = join(CLIENT_DIR, 'assets') + sep;
    return express.static(CLIENT_DIR, {
        redirect: false,
        setHeaders: (response, path) => response.setHeader('Cache-Control', path.startsWith(hashedFolder) ? CACHE_FOR_EVER : 'no-cache'),
    });
}
function answerError({ log, metrics }) {
    // Express knows an error handler by its four parameters.
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    return (error, request, response, _next) => {
        // Express marks a bad path or body with a status. Their messages quote the input, which may hold a password.
        const clientFault = error.status !== undefined && error.status < 500 ? error.status : null;
        const known = clientFault ? 'invalid' : refusalIn(error);
        if (!known)
            log.error({ err: error }, 'An HTTP request failed');
        if (response.headersSent)
            return void response.destroy();
        const reason = known ?? 'unavailable';
        const { code, message } = error instanceof Refused ? error : new Refused(reason);
        metrics.refusals.inc({ kind: request.path.startsWith('/matchmake/') ? 'join' : 'http', reason });
        if (reason === 'rate_limited')
            response.set('Retry-After', '60');
        response.status(clientFault ?? code).json({ error: message, reason });
    };
}

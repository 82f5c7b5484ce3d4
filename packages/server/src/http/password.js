import { unescape } from 'node:querystring';
import { Router } from 'express';
import { PASSWORD_HEADER } from '@holdline/shared/protocol/http';
import { Refused } from '../hosting/refused.ts';
import { isSecret } from './caller.ts';
/** Node reads a header as Latin-1, and `curl` sends UTF-8. */
function passwordIn(request) {
    return unescape(Buffer.from(request.get(PASSWORD_HEADER) ?? '', 'latin1').toString());
}
/** Throws `Refused` unless the server has no password, or it was given. Only a wrong one counts as a guess. */
export async function requirePassword({ settings, gate }, request, given = passwordIn(request)) {
    if (!settings.password)
        return;
    if (!given)
        throw new Refused('password');
    await gate.guess(request, () => {
        if (!isSecret(given, settings.password))
            throw new Refused('password');
    });
}
/** What `--private` guards. `wake` and `leave` show nothing of a match, and programs call them with no password. */
export function privateRoutes(parts) {
    return Router().all(['/api/matches', '/api/records', '/api/results{/*code}', '/api/replays/*code'], (request, _, next) => requirePassword(parts, request).then(next));
}

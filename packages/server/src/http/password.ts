import { unescape } from 'node:querystring';
import { Router, type Request } from 'express';
import { PASSWORD_HEADER } from '@holdline/shared/protocol/http';
import { Refused } from '../refused.ts';
import type { AddressLimiter } from './address-limiter.ts';
import { isSecret } from './caller.ts';

/** Node reads a header as Latin-1, and `curl` sends UTF-8. */
function passwordIn(request: Request): string {
  return unescape(Buffer.from(request.get(PASSWORD_HEADER) ?? '', 'latin1').toString());
}

/** Throws `Refused` if the server has a password and the caller did not give it. It defaults to the header's. */
export type RequirePassword = (request: Request, given?: string) => Promise<void>;

/** A wrong password counts as a guess, and a missing one does not. */
export function passwordCheck(password: string | undefined, limiter: AddressLimiter): RequirePassword {
  return async (request, given = passwordIn(request)) => {
    if (!password) return;
    if (!given) throw new Refused('password');
    await limiter.guess(request, () => {
      if (!isSecret(given, password)) throw new Refused('password');
    });
  };
}

/** Guards the routes that `--private` covers. `wake` and `leave` stay open, since they reveal nothing of a match. */
export function privateRoutes(requirePassword: RequirePassword): Router {
  return Router().all(
    ['/api/matches', '/api/records', '/api/results{/*code}', '/api/replays/*code'],
    (request, _, next) => requirePassword(request).then(next),
  );
}

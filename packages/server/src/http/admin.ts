import { createHmac, randomBytes } from 'node:crypto';
import { Router, type Request } from 'express';
import type { Operator } from '../moderation/operator.ts';
import { refusalIn, Refused } from '../refused.ts';
import type { AddressLimiter } from './address-limiter.ts';
import { ADMIN_HEADERS } from './admin/forgery.ts';
import { jsonRoutes } from './admin/json-routes.ts';
import { pageRoutes, type FormTokens } from './admin/page-routes.ts';
import { isSecret } from './caller.ts';

const SIGN_IN = 'Sign in with the admin password, under any user name.';

/** The password from HTTP Basic authentication. The user name is ignored. */
function basicPassword(request: Request): string | null {
  const [, encoded] = /^Basic (.+)$/i.exec(request.headers.authorization ?? '') ?? [];
  return encoded
    ? Buffer.from(encoded, 'base64')
        .toString()
        .replace(/^[^:]*:/, '')
    : null;
}

/**
 * A browser sends the password with a form from any site, but only the page has a token. Each page gets another one,
 * since the size of a compressed page that also holds strangers' text would give a fixed one away. Any node accepts it.
 */
function formTokens(adminPassword: string): FormTokens {
  const sign = (salt: string): string =>
    createHmac('sha256', adminPassword).update(`admin form${salt}`).digest('base64url') + salt;
  return {
    issue: () => sign(`.${randomBytes(12).toString('base64url')}`),
    isValid: (token) => typeof token === 'string' && isSecret(token, sign(token.replace(/^[^.]*/, ''))),
  };
}

export interface AdminOptions extends Operator {
  adminPassword: string;
  limiter: AddressLimiter;
}

/** The admin page and its JSON routes, behind the admin password. */
export function adminRoutes({ adminPassword, limiter, ...operator }: AdminOptions): Router {
  async function isAdmin(request: Request): Promise<boolean> {
    const password = basicPassword(request);
    if (password === null) return false;
    try {
      return await limiter.guess(
        request,
        () => isSecret(password, adminPassword) || Promise.reject(new Refused('password')),
      );
    } catch (error) {
      if (refusalIn(error) === 'password') return false;
      throw error;
    }
  }

  const routes = Router()
    .use(async (request, response, next) => {
      response.set(ADMIN_HEADERS);
      if (await isAdmin(request)) return next();
      response.status(401).set('WWW-Authenticate', 'Basic realm="Holdline admin", charset="UTF-8"');
      if (request.path.startsWith('/api/')) response.json({ error: SIGN_IN, reason: 'password' });
      else response.type('text').send(SIGN_IN);
    })
    .use('/api', jsonRoutes(operator))
    .use(pageRoutes(operator, formTokens(adminPassword)));
  return Router().use('/admin', routes);
}

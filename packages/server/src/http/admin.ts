import { createHmac } from 'node:crypto';
import { Router, urlencoded, type Request } from 'express';
import { z } from 'zod';
import { normalizeCode } from '@holdline/shared/protocol/code';
import { MAX_CHAT_LENGTH } from '@holdline/shared/protocol/constants';
import type { Log } from '../log.ts';
import type { Cluster } from '../matchmaking/cluster/cluster.ts';
import type { Directory } from '../matchmaking/directory.ts';
import { refusalIn, Refused } from '../refused.ts';
import type { AddressLimiter } from './address-limiter.ts';
import { adminPage, closePage } from './admin-page.ts';
import { isSecret } from './caller.ts';

const formSchema = z.discriminatedUnion('action', [
  z.object({ action: z.literal('close'), code: z.string().max(20).transform(normalizeCode) }),
  z.object({ action: z.literal('announce'), text: z.string().trim().min(1).max(MAX_CHAT_LENGTH) }),
]);

/** The password from HTTP Basic authentication. The user name is ignored. */
function basicPassword(request: Request): string | null {
  const [, encoded] = /^Basic (.+)$/i.exec(request.headers.authorization ?? '') ?? [];
  return encoded
    ? Buffer.from(encoded, 'base64')
        .toString()
        .replace(/^[^:]*:/, '')
    : null;
}

export interface AdminOptions {
  adminPassword: string;
  limiter: AddressLimiter;
  directory: Directory;
  cluster: Cluster | null;
  log: Log;
  listProblems(): string[];
}

export function adminRoutes({ adminPassword, limiter, directory, cluster, log, listProblems }: AdminOptions): Router {
  // A CSRF token. A browser sends the password with a form from any site, but only this page has the token.
  const formToken = createHmac('sha256', adminPassword).update('admin form').digest('base64url');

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

  async function act(form: z.output<typeof formSchema>): Promise<string> {
    if (form.action === 'announce') {
      directory.announce(form.text);
      log.info('The admin made an announcement');
      return cluster?.isReachable === false ? 'announced-here' : 'announced';
    }
    if (!(await directory.summaries()).some(({ listing }) => listing.code === form.code)) return 'gone';
    await directory.close(form.code, 'closed_by_admin');
    log.info({ match: form.code }, 'The admin closed a match');
    return 'closed';
  }

  return Router()
    .use('/admin', async (request, response, next) => {
      if (await isAdmin(request)) return next();
      response.status(401).set('WWW-Authenticate', 'Basic realm="Holdline admin", charset="UTF-8"');
      response.type('text').send('Sign in with the admin password, under any user name.');
    })
    .get('/admin', async (request, response) => {
      const { close } = request.query;
      const matches = await directory.summaries();
      const closing = matches.find(({ listing }) => listing.code === close);
      if (closing) return void response.type('html').send(closePage(closing, formToken));
      const done = close ? 'gone' : typeof request.query.done === 'string' ? request.query.done : '';
      response.type('html').send(adminPage({ matches, problems: listProblems(), done, formToken }));
    })
    .post('/admin', urlencoded({ limit: '8kb' }), async (request, response) => {
      if (!isSecret(request.body?.token, formToken)) throw new Refused('password');
      const { success, data } = formSchema.safeParse(request.body);
      // The redirect is only a query, so it works when the server is under a sub-path.
      response.redirect(303, `?done=${success ? await act(data) : 'invalid'}`);
    });
}

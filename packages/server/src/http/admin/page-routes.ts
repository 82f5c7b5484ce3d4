import { Router, urlencoded, type Request } from 'express';
import { ACTIONS, isActionName, missing, targetOf } from '../../moderation/actions.ts';
import type { Operator } from '../../moderation/operator.ts';
import { findSubject } from '../../moderation/subjects.ts';
import { matchViews, personViewer, reportViews, sanctionViews, stateView } from '../../moderation/views.ts';
import { Refused } from '../../refused.ts';
import { closePage, personPage } from './confirm-pages.ts';
import { isFromAnotherSite } from './forgery.ts';
import { mainPage } from './main-page.ts';

export interface FormTokens {
  issue(): string;
  isValid(token: unknown): boolean;
}

/** A form's fields are all text, and the actions take JSON's types. */
function inputOf({ minutes, address, draining, ...texts }: Record<string, unknown>): Record<string, unknown> {
  return {
    ...texts,
    ...(minutes !== undefined && { minutes: Number(minutes) }),
    ...(address !== undefined && { address: address === 'true' }),
    ...(draining !== undefined && { draining: draining === 'true' }),
  };
}

/** The query's fields that were given once. */
function queryOf({ query }: Request): Record<string, string | undefined> {
  return Object.fromEntries(Object.entries(query).filter(([, value]) => typeof value === 'string')) as Record<
    string,
    string
  >;
}

/** All pages are at one path and differ by their query, so that every link works under a sub-path. */
export function pageRoutes(operator: Operator, tokens: FormTokens): Router {
  async function render(query: Record<string, string | undefined>): Promise<string> {
    const { close, act, find = '' } = query;
    let { done = '' } = query;
    const token = tokens.issue();
    const online = await operator.nodes.people();

    const target = targetOf(query);
    if (target && (act === 'kick' || act === 'mute' || act === 'ban')) {
      const subject = await findSubject(operator, target);
      if (subject) return personPage(act, personViewer(operator, online)(subject), target, token);
      done = missing(target);
    }
    const matches = await matchViews(operator, online);
    if (close) {
      const closing = matches.find(({ code }) => code === close);
      if (closing) return closePage(closing, token);
      done = 'gone';
    }
    const [state, reports, sanctions] = [
      await stateView(operator),
      reportViews(operator, online),
      sanctionViews(operator),
    ];
    return mainPage({ state, matches, reports, sanctions, done, find, token });
  }

  return Router()
    .get('/', async (request, response) => void response.type('html').send(await render(queryOf(request))))
    .post('/', urlencoded({ limit: '8kb' }), async (request, response) => {
      const { token, action, ...fields } = (request.body ?? {}) as Record<string, unknown>;
      if (isFromAnotherSite(request) || !tokens.isValid(token))
        throw new Refused('password', 'That form did not come from the admin page. Load the page again.');
      const { outcome } = isActionName(action)
        ? await ACTIONS[action](operator, inputOf(fields))
        : { outcome: 'invalid' };
      response.redirect(303, `?done=${outcome}`);
    });
}

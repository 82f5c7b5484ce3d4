import { json, Router, type Response } from 'express';
import { normalizeCode } from '@holdline/shared/protocol/code';
import { ACTIONS, isActionName } from '../../moderation/actions.ts';
import type { Operator } from '../../moderation/operator.ts';
import { OUTCOMES } from '../../moderation/outcomes.ts';
import { matchViews, personViewer, reportViews, sanctionViews, stateView } from '../../moderation/views.ts';
import { mayBeFromAnotherPage } from './forgery.ts';

function refuse(response: Response, status: number, reason: string, error: string): void {
  response.status(status).json({ error, reason });
}

export function jsonRoutes(operator: Operator): Router {
  const { nodes } = operator;
  return Router()
    .use((request, response, next) => {
      if (!mayBeFromAnotherPage(request)) return next();
      refuse(response, 403, 'cross-site', 'These routes take no request from a page of another origin.');
    })
    .get('/state', async (_, response) => void response.json(await stateView(operator)))
    .get('/matches', async (_, response) => void response.json(await matchViews(operator, await nodes.people())))
    .get('/reports', async (_, response) => void response.json(reportViews(operator, await nodes.people())))
    .get('/sanctions', (_, response) => void response.json(sanctionViews(operator)))
    .get('/people', async ({ query }, response) => {
      const online = await nodes.people();
      const viewOf = personViewer(operator, online);
      const wanted = online.filter(({ code }) => query.code === undefined || code === normalizeCode(`${query.code}`));
      response.json(wanted.map((person) => ({ code: person.code, ...viewOf(person) })));
    })
    .all('/:action', json({ limit: '8kb' }), async (request, response, next) => {
      const { action } = request.params;
      if (!isActionName(action)) return next();
      if (request.method !== 'POST') return refuse(response.set('Allow', 'POST'), 405, 'invalid', 'Use POST.');
      // A form can send text/plain that reads as JSON. To send this type, another site would need CORS.
      if (!request.is('application/json'))
        return refuse(response, 415, 'invalid', 'Send a JSON object, with "Content-Type: application/json".');

      const { outcome, detail, ...rest } = await ACTIONS[action](operator, request.body);
      const [status, message] = OUTCOMES[outcome];
      if (status >= 400) return refuse(response, status, outcome, detail ?? message);
      response.status(status).json({ outcome, message, ...rest });
    });
}

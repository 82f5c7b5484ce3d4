import { json, Router, type Request } from 'express';
import { z } from 'zod';
import { DIFFICULTIES } from '@holdline/shared/content/rules';
import { normalizeCode } from '@holdline/shared/protocol/code';
import { MAX_DELAY_SECONDS, MAX_NAME_LENGTH } from '@holdline/shared/protocol/constants';
import { opaqueText } from '@holdline/shared/protocol/match-options';
import { isInvisible } from '@holdline/shared/protocol/names';
import {
  MAX_TEAMS,
  MAX_TITLE_LENGTH,
  MIN_TEAMS,
  TOURNAMENT_KEY_HEADER,
  TOURNAMENT_MODES,
} from '@holdline/shared/protocol/tournament';
import { distinctName } from '../match/names.ts';
import type { Identity, Moderator } from '../match/people.ts';
import { sanitizeText } from '../match/text.ts';
import type { LimitRestore } from '../matchmaking/directory.ts';
import { Refused } from '../refused.ts';
import type { Organiser } from '../tournaments/organiser.ts';
import { organiserView } from '../tournaments/standings.ts';
import type { SharedSurvey, Surveyor } from '../tournaments/surveyor.ts';
import { hashOfKey } from '../tournaments/tournament.ts';
import type { AddressLimiter } from './address-limiter.ts';
import { isSecret } from './caller.ts';
import { identityOf } from './identity.ts';
import { passwordCheck } from './password.ts';
import type { HttpSettings } from './settings.ts';

function shownText(limit: number): z.ZodType<string> {
  return z
    .string()
    .transform(sanitizeText)
    .refine((text) => [...text].length <= limit && !isInvisible(text), `Give 1 to ${limit} visible characters`);
}

const optionsSchema = z.object({
  title: shownText(MAX_TITLE_LENGTH),
  teams: z.array(shownText(MAX_NAME_LENGTH)).min(MIN_TEAMS).max(MAX_TEAMS),
  pack: z.string().optional(),
  level: z.int().min(1).default(1),
  difficulty: z.enum(DIFFICULTIES).default('normal'),
  mode: z.enum(TOURNAMENT_MODES).default('campaign'),
  seed: z.int().optional(),
  delay: z.int().min(0).max(MAX_DELAY_SECONDS).default(0),
  device: opaqueText,
});

function optionsIn({ body }: Request): z.output<typeof optionsSchema> {
  const { success, data, error } = optionsSchema.safeParse(body);
  if (success) return data;
  const [issue] = error.issues;
  throw new Refused('invalid', `${issue?.path.join('.') || 'The body'}: ${issue?.message}.`);
}

export interface TournamentRouteOptions {
  settings: HttpSettings;
  limiter: AddressLimiter;
  moderator: Moderator;
  /** Throws `Refused` for somebody who is banned. */
  admit(identity: Identity): void;
  organiser: Organiser;
  surveyor: Surveyor;
}

type ById = Request<{ id: string }>;

export function tournamentRoutes(options: TournamentRouteOptions): Router {
  const { settings, limiter, moderator, admit, organiser, surveyor } = options;
  const requirePassword = passwordCheck(settings.password, limiter);
  const keyOf = (request: Request): string => request.get(TOURNAMENT_KEY_HEADER) ?? '';

  function limitRestores(request: Request): LimitRestore {
    return (attempt) => limiter.countRestore(request, attempt);
  }

  /** Only its id and key protect a tournament, so a wrong one counts as a guess. */
  function find(request: ById, asOrganiser: boolean): Promise<SharedSurvey> {
    return limiter.guess(request, async () => {
      const survey = await surveyor.survey(request.params.id);
      if (survey && (!asOrganiser || isSecret(hashOfKey(keyOf(request)), survey.tournament.keyHash))) return survey;
      throw new Refused('unknown_code', `No tournament has that id${asOrganiser ? ' and key' : ''}.`);
    });
  }

  async function change<Answer>(request: ById, apply: (survey: SharedSurvey) => Promise<Answer>): Promise<Answer> {
    await find(request, true);
    // A shared survey may be older than another node's change.
    surveyor.forget(request.params.id);
    return apply(await find(request, true)).finally(() => surveyor.forget(request.params.id));
  }

  const router = Router();
  if (settings.private) router.use((request, _, next) => requirePassword(request).then(next));

  router.post('/', json({ limit: '8kb' }), async (request, response) => {
    await requirePassword(request);
    const { title, teams: typed, device, ...rules } = optionsIn(request);
    admit(identityOf(limiter.limitedAddress(request), device));
    limiter.countTournament(request, typed.length);
    const teams: string[] = [];
    for (const name of typed) teams.push(distinctName(moderator.filter(name), teams));
    response.status(201).json(await organiser.open({ ...rules, title: moderator.filter(title), teams }));
  });

  router.get('/:id', async (request, response) => {
    response.type('json').send((await find(request, false)).publicJson);
  });

  router.get('/:id/organiser', async (request, response) => {
    response.json(organiserView(await find(request, true), keyOf(request)));
  });

  router.post('/:id/start', async (request, response) => {
    response.json(await change(request, (survey) => organiser.start(survey, limitRestores(request))));
  });

  router.post('/:id/teams/:code/close', async (request, response) => {
    const code = normalizeCode(request.params.code);
    await change(request, async ({ tournament }) => {
      if (!tournament.teams.some((team) => team.code === code)) throw new Refused('invalid', 'No team has that code.');
      await organiser.closeTeam(tournament, code, limitRestores(request));
    });
    response.json({ code });
  });

  return Router().use('/api/tournaments', router);
}

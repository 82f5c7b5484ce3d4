import type { Pack } from '@holdline/shared/content/pack';
import { OK, refuse, type Answer, type Reason } from '@holdline/shared/protocol/answers';
import type { ParsedPayload, Rate } from '@holdline/shared/protocol/requests';
import { hasExpeditions } from '@holdline/shared/rules/expedition';
import { hasOwner, type MatchContext } from '../context.ts';
import type { PackChoice } from '../environment.ts';
import { isUnderWay } from '../expedition/run.ts';
import { planLobby } from '../expedition/stages.ts';
import type { Lobby } from '../snapshot.ts';
import type { Handlers, SeatedConnection } from './handler.ts';
import { rateRefusal } from './rate.ts';

type Changes = ParsedPayload<'configure'>;

/** Loading a pack is far more work than any other request. */
const PACK_RATE: Rate = { burst: 8, seconds: 2 };

/** Whether a pack has this level and mode. */
export function fitsPack(pack: Pack, { level = 1, mode }: Pick<Changes, 'level' | 'mode'>): boolean {
  return level <= pack.levels.length && (mode !== 'expedition' || hasExpeditions(pack));
}

const changesPack = (lobby: Lobby, { pack = lobby.packId }: Changes): boolean => pack !== lobby.packId;

const differs = (lobby: Lobby, values: Partial<Lobby>): boolean =>
  Object.entries(values).some(([key, value]) => lobby[key as keyof Lobby] !== value);

/** The settings that players get ready for. */
function gameAfter(lobby: Lobby, changes: Changes): Partial<Lobby> {
  const { difficulty = lobby.difficulty, mode = lobby.mode, pack: packId = lobby.packId } = changes;
  const { seed: chosenSeed = lobby.chosenSeed, level = changesPack(lobby, changes) ? 1 : lobby.level } = changes;
  const daily = mode === 'expedition' && (changes.daily ?? lobby.daily);
  // An expedition draws its own levels, unless another pack turns out to have none.
  const keepsLevel = mode === 'expedition' && !changesPack(lobby, changes);
  return { packId, difficulty, mode, daily, chosenSeed, level: keepsLevel ? lobby.level : level };
}

/** The settings that say who may play and watch. */
function audienceAfter({ lobby, env }: MatchContext, changes: Changes): Partial<Lobby> {
  const { delay = lobby.delay, guarded = lobby.invite !== '' } = changes;
  return { delay, invite: guarded || delay > 0 ? lobby.invite || env.newToken() : '' };
}

function changeRefusal(context: MatchContext, changes: Changes): Reason | null {
  const { lobby, world } = context;
  const changesGame = differs(lobby, gameAfter(lobby, changes));
  const changesAudience = differs(lobby, audienceAfter(context, changes));
  const { public: listed = lobby.public } = changes;
  // Any seed is refused, or the answer would tell a team when it had guessed the tournament's.
  if (lobby.tournament && (changesGame || changesAudience || listed !== lobby.public || changes.seed !== undefined))
    return 'locked';
  const isTooLate = world ? changesGame || changesAudience : changesGame && isUnderWay(lobby.run);
  return isTooLate ? 'not_in_lobby' : null;
}

function configure(context: MatchContext, changes: Changes, choice?: PackChoice): Answer {
  const { lobby } = context;
  const game = gameAfter(lobby, changes);
  const changesGame = differs(lobby, game);
  Object.assign(lobby, game, audienceAfter(context, changes));
  lobby.public = changes.public ?? lobby.public;
  lobby.seatsOpen = changes.seatsOpen ?? lobby.seatsOpen;
  if (choice) {
    choice.use();
    context.pack = choice.pack;
    Object.assign(lobby, { packName: choice.name, run: null });
  }
  if (!changesGame) return OK;
  // The players were ready for different settings, so they are asked again.
  for (const seat of lobby.seats) seat.ready = !hasOwner(seat);
  planLobby(context);
  return OK;
}

async function configureWithPack(context: MatchContext, sender: SeatedConnection, changes: Changes): Promise<Answer> {
  const request = context.packRequests;
  const choice = await context.env.openPack(changes.pack ?? '');
  if (!choice || !fitsPack(choice.pack, changes)) return refuse('invalid');
  // The match went on while the pack loaded.
  if (request !== context.packRequests) return refuse('unavailable');
  if (sender.seat?.index !== context.lobby.hostSeat) return refuse('not_host');
  const reason = changeRefusal(context, changes);
  return reason ? refuse(reason) : configure(context, changes, choice);
}

/** A program may send the state's own fields back, and there `pack` is the hash. */
function readChanges({ pack, lobby }: MatchContext, changes: Changes): Changes {
  return changes.pack === pack.hash ? { ...changes, pack: lobby.packId } : changes;
}

export const configureHandlers: Handlers<'configure'> = {
  configure: {
    isValid: (context, payload) =>
      changesPack(context.lobby, readChanges(context, payload)) || fitsPack(context.pack, payload),
    run(context, sender, payload) {
      const changes = readChanges(context, payload);
      const loadsPack = changesPack(context.lobby, changes);
      const reason = changeRefusal(context, changes) ?? (loadsPack ? rateRefusal(context, sender, PACK_RATE) : null);
      if (reason) return refuse(reason);
      if (changes.pack !== undefined) context.packRequests++;
      return loadsPack ? configureWithPack(context, sender, changes) : configure(context, changes);
    },
  },
};

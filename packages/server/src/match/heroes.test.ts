import { positionAt } from '@holdline/shared/rules/motion';
import { describe, expect, test } from 'vitest';
import { strike } from '../sim/combat/health.ts';
import { heroOf } from '../sim/heroes/find.ts';
import { addRage } from '../sim/party.ts';
import { step } from '../sim/step.ts';
import { clientOf } from './testing/client.ts';
import { calmArena, HEROES, order, party, place } from './testing/party.ts';

// The lane runs east along y = 200, and ends at x = 1200.
const pack = calmArena({ hero_data: HEROES, rules: { starting_credits: 1000 } });
const lobbyOf = (names, more = {}) => party(names, { pack, ...more });
const heroes = (game) => [...game.state().players.values()].map(({ heroClass }) => heroClass);
const body = (game, seat) => game.state().entities.get(String(game.player(seat).hero));
const move = (x) => ({ action: 'Action.Move', x, y: 200 });

function hurt({ match: { world } }, seat, amount) {
  strike(world, heroOf(world, seat), amount, 'pure', world.keep);
}

describe('choosing a hero', () => {
  test('a seat that does not choose gets the first, and two may choose the same', () => {
    const game = lobbyOf(['ann', 'bo', 'cy']);
    for (const name of ['bo', 'cy']) expect(game.outcome(name, 'chooseHero', { hero: 'scout' })).toBe('ok');
    expect([heroes(game), game.player(0).hero]).toEqual([['knight', 'scout', 'scout'], 0]);
    game.start();
    expect([0, 1, 2].map((seat) => body(game, seat).toJSON())).toMatchObject(
      ['knight', 'scout', 'scout'].map((id, owner) => ({
        kind: 'defender',
        class: id,
        owner,
        spot: -1,
        x: 1200,
        y: 200,
      })),
    );
  });

  test('gives its own powers, and those that no hero lists', () => {
    const game = lobbyOf(['ann', 'bo'], { mode: 'practice' });
    game.ask('bo', 'chooseHero', { hero: 'scout' });
    game.start();
    const tags = (seat) => [...game.player(seat).actions.keys()].map((tag) => tag.slice('Action.'.length));
    expect([tags(0), tags(1)]).toEqual([
      ['Place', 'Rally', 'Barrage', 'Bolt'],
      ['Place', 'Shockwave', 'Barrage', 'Bolt'],
    ]);
    expect(['ann', 'bo'].map((name) => game.outcome(name, 'startAction', order('Rally')))).toEqual(['ok', 'invalid']);
  });

  test('is refused for an unknown hero, a spectator, a running battle and a pack without heroes', () => {
    const game = lobbyOf(['ann']);
    game.watch('sam');
    const choose = (name, hero) => game.outcome(name, 'chooseHero', { hero });
    expect([choose('ann', 'guard'), choose('ann', 'constructor'), choose('ann', 7), choose('sam', 'scout')]).toEqual([
      'invalid',
      'invalid',
      'invalid',
      'spectator',
    ]);
    game.start();
    expect([choose('ann', 'scout'), choose('ann', 'knight')]).toEqual(['not_in_lobby', 'ok']);

    const plain = party(['ann']);
    expect(plain.outcome('ann', 'chooseHero', { hero: 'knight' })).toBe('invalid');
    plain.start();
    expect([plain.player(0).hero, heroes(plain), plain.state().entities.size]).toEqual([0, [''], 0]);
    expect(plain.outcome('ann', 'startAction', move(100))).toBe('invalid');
  });

  test('a bot takes one that the party lacks, unless the host chooses for it', () => {
    const game = lobbyOf(['ann', 'bo']);
    game.ask('ann', 'addBot');
    game.ask('ann', 'addBot');
    expect(heroes(game)).toEqual(['knight', 'knight', 'scout', 'smith']);
    game.ask('bo', 'chooseHero', { hero: 'scout' });
    expect(heroes(game)).toEqual(['knight', 'scout', 'smith', 'knight']);

    const choose = (name, seat) => game.outcome(name, 'chooseHero', { hero: 'smith', seat });
    expect([choose('bo', 3), choose('ann', 1), choose('ann', 3)]).toEqual(['not_host', 'invalid', 'ok']);
    expect(heroes(game.start())).toEqual(['knight', 'scout', 'knight', 'smith']);
  });

  test('a late joiner has a hero at once, and may choose once', () => {
    const game = lobbyOf(['ann']).start();
    game.match.join('bo', { name: 'bo' });
    const first = game.player(1).hero;
    expect([body(game, 1).class, game.player(1).mayChooseHero]).toEqual(['knight', true]);
    game.ask('bo', 'startAction', place('bow', 21));
    const choose = (hero) => game.outcome('bo', 'chooseHero', { hero });
    expect([choose('scout'), choose('scout'), choose('smith')]).toEqual(['ok', 'ok', 'not_in_lobby']);
    expect([body(game, 1).class, game.state().entities.has(String(first))]).toEqual(['scout', false]);
    expect([...game.player(1).actions.keys()]).toContain('Action.Shockwave');
    expect([...game.player(1).actions.keys()]).not.toContain('Action.Rally');
  });

  test('a late joiner who has moved the hero keeps it', () => {
    const game = lobbyOf(['ann']).start();
    game.match.join('bo', { name: 'bo' });
    game.ask('bo', 'startAction', move(100));
    expect(game.outcome('bo', 'chooseHero', { hero: 'scout' })).toBe('not_in_lobby');
  });

  test('leaving a seat and taking it again neither heals nor raises its hero', () => {
    const game = lobbyOf(['ann', 'bo']).start();
    const retake = (hero) => {
      game.ask('bo', 'leaveSeat');
      game.ask('bo', 'takeSeat');
      return game.outcome('bo', 'chooseHero', { hero });
    };
    hurt(game, 1, 375);
    expect([retake('scout'), body(game, 1).health]).toEqual(['ok', 100]);
    hurt(game, 1, 100);
    expect([retake('knight'), body(game, 1).health]).toEqual(['blocked', 0]);
  });

  test('nor does it end a cooldown', () => {
    const game = lobbyOf(['ann', 'bo'], { mode: 'practice' }).start();
    const tries = (...actions) => actions.map((action) => game.outcome('bo', 'startAction', { action }));
    expect(tries('Action.Rally', 'Hero.Dash')).toEqual(['ok', 'ok']);
    for (const hero of ['scout', 'knight']) {
      game.ask('bo', 'leaveSeat');
      game.ask('bo', 'takeSeat');
      expect(game.outcome('bo', 'chooseHero', { hero })).toBe('ok');
    }
    expect(tries('Action.Rally', 'Hero.Dash')).toEqual(['on_cooldown', 'on_cooldown']);
    game.wait(15);
    expect(tries('Action.Rally', 'Hero.Dash')).toEqual(['ok', 'ok']);
  });

  test('lasts through a save and a rematch', async () => {
    const game = lobbyOf(['ann']);
    game.ask('ann', 'chooseHero', { hero: 'smith' });
    expect(game.restored().state.players.get('0').heroClass).toBe('smith');
    game.start().match.world.data.outcome = 'lost';
    await game.ask('ann', 'rematch');
    expect(game.rematches[0].state.players.get('0').heroClass).toBe('smith');
  });
});

describe('a hero in a match', () => {
  test('cannot be given, upgraded, promoted or retreated, nor led by a teammate', () => {
    const game = lobbyOf(['ann', 'bo']).start();
    const unit = game.player(0).hero;
    const commands = ['Upgrade', 'Retreat', 'Promote'].map((action) => order(action, unit, { class: 'guard' }));
    expect(commands.map((each) => game.outcome('ann', 'startAction', each))).toEqual(Array(3).fill('invalid'));
    expect(game.outcome('ann', 'giveUnit', { to: 1, unit })).toBe('invalid');
    expect(game.outcome('bo', 'startAction', { ...move(100), unit })).toBe('not_owner');
    expect(game.outcome('ann', 'startAction', { action: 'Action.Move' })).toBe('invalid');
  });

  test('takes none of the share of spots', () => {
    const game = lobbyOf(['ann', 'bo', 'cy', 'di']).start();
    const outcomes = [21, 22, 23].map((spot) => game.outcome('ann', 'startAction', place('bow', spot)));
    expect(outcomes).toEqual(['ok', 'ok', 'spot_limit']);
  });

  test('sends nothing while it walks, and a client follows it from the one patch', () => {
    const game = lobbyOf(['ann']).start();
    const client = clientOf(game.match);
    game.wait(1);
    game.ask('ann', 'startAction', move(700));
    const walking = client().entities[game.player(0).hero];
    game.wait(4);
    expect(client().entities[game.player(0).hero]).toMatchObject({ way: walking.way, motionTick: 20, distance: 0 });
    const xAt = (tick) => positionAt(game.match.world.level, walking, tick).x;
    expect([20, 60, 120, 500].map(xAt)).toEqual([1200, 1000, 700, 700]);
    game.wait(1.05);
    const standing = client().entities[game.player(0).hero];
    expect([standing.way, standing.x]).toEqual([undefined, 700]);
  });

  test('a client knows where a dash ends without being told', () => {
    const game = lobbyOf(['ann']).start();
    game.ask('ann', 'startAction', move(0));
    game.wait(1);
    game.ask('ann', 'startAction', { action: 'Hero.Dash' });
    const dashing = body(game, 0).toJSON();
    game.wait(2.05);
    // A second's walk, 150 px in 0.25 s, and 1.75 s more.
    const x = 1200 - 100 - 150 - 175;
    expect([positionAt(game.match.world.level, dashing, 60).x, heroOf(game.match.world, 0).position.x]).toEqual([x, x]);
  });

  test('stays in the state while it is down, with its rescue, also for a restored match', () => {
    const game = lobbyOf(['ann', 'bo']).start();
    game.ask('bo', 'startAction', move(1100));
    game.wait(2);
    hurt(game, 0, 500);
    expect(body(game, 0).toJSON()).toMatchObject({ health: 0, downTick: 40, returnTick: 240 });
    expect(body(game, 0).rescuer).toBeUndefined();
    expect(game.outcome('ann', 'startAction', move(0))).toBe('blocked');
    expect(game.outcome('ann', 'startAction', place('bow', 21))).toBe('ok');

    game.ask('bo', 'startAction', move(1150));
    game.wait(1);
    const rescue = { health: 0, rescuer: game.player(1).hero, raisedTick: 40 + 10 + 40 };
    expect(body(game, 0).toJSON()).toMatchObject(rescue);
    const restored = game.restored();
    expect(restored.state.entities.get(String(game.player(0).hero)).toJSON()).toMatchObject(rescue);

    game.wait(1.55);
    while (restored.world.data.tick < game.match.world.data.tick) step(restored.world);
    expect(restored.hash()).toBe(game.match.hash());
    expect([body(game, 0).health, body(game, 0).downTick]).toEqual([250, undefined]);
    expect([...game.state().cues.values()].map(({ kind, seat }) => [kind, seat])).toEqual([['revive', 1]]);
  });

  test('drops a blow that it was charging as it falls, at no cost', () => {
    const smash = { behaviour: 'charge', charge_time: 1, cost: 40, cooldown: 9, do: [{ heal: 1, to: 'self' }] };
    const game = party(['ann'], { pack: calmArena({ hero_data: HEROES, power_data: { smash } }) }).start();
    addRage(game.match.world, 0, 100);
    game.ask('ann', 'startAction', order('Smash'));
    expect(game.player(0).rage).toBe(60);
    hurt(game, 0, 500);
    game.wait(0.05);
    expect(game.outcome('ann', 'stopAction', order('Smash'))).toBe('not_started');
    expect([game.player(0).rage, game.player(0).actions.get('Action.Smash').cooldownUntilTick]).toEqual([100, 0]);
  });

  test('stops sprinting when its player drops', () => {
    const game = lobbyOf(['ann', 'bo']).start();
    game.ask('bo', 'startAction', move(0));
    game.ask('bo', 'startAction', { action: 'Hero.Sprint' });
    expect(body(game, 1).speed).toBe(160);
    game.match.disconnect('bo');
    expect(body(game, 1).speed).toBe(100);
  });

  test.each([0, 500])('leaves with a removed bot, and passes to nobody, after %i damage', (damage) => {
    const game = lobbyOf(['ann']);
    game.ask('ann', 'addBot');
    game.start();
    hurt(game, 1, damage);
    game.state();
    game.ask('ann', 'kick', { seat: 1 });
    game.wait(11);
    expect([...game.state().entities.keys()]).toEqual([String(game.player(0).hero)]);
  });

  test('stays when the practice field is cleared', () => {
    const game = lobbyOf(['ann'], { mode: 'practice' }).start();
    game.ask('ann', 'startAction', place('bow', 21));
    game.ask('ann', 'clearField');
    expect([...game.state().entities.keys()]).toEqual([String(game.player(0).hero)]);
  });
});

test('the result credits a rescue to the rescuer, and a combo to both players', () => {
  const game = lobbyOf(['ann', 'bo', 'cy'], { mode: 'practice' });
  game.ask('bo', 'chooseHero', { hero: 'scout' });
  game.start();
  game.ask('bo', 'startAction', move(0));
  hurt(game, 0, 500);
  game.ask('bo', 'startAction', order('Shockwave', undefined, { x: 0, y: 0 }));
  game.ask('ann', 'startAction', order('Barrage', undefined, { x: 0, y: 0 }));
  game.wait(2.05);
  game.match.world.data.outcome = 'won';
  const credits = [
    { heroClass: 'knight', rescues: 0, combos: 1 },
    { heroClass: 'scout', rescues: 0, combos: 1 },
    { heroClass: 'knight', rescues: 1, combos: 0 },
  ];
  expect(game.match.result().players).toMatchObject(credits);
  expect([...game.state().players.values()].map((player) => player.toJSON())).toMatchObject(credits);
});

test('a ping can say what it is for, and any other word is dropped', () => {
  const game = lobbyOf(['ann', 'bo']).start();
  for (const kind of ['help', 'combo', 'rude']) game.ask('ann', 'ping', { x: 1, y: 2, kind });
  expect(game.heard('bo', 'ping').map(({ kind }) => kind)).toEqual(['help', 'combo', undefined]);
});

import { describe, expect, test } from 'vitest';
import { rank } from './ranking.ts';
import { organiserView, publicStandings } from './standings.ts';
import { lineOf, MARK_INTERVAL_MS, withMarks } from './timeline.ts';

const line = (status, score = {}) => ({
  status,
  players: [],
  score: score && { wave: 1, homeHp: 10, homeHpMax: 10, kills: 0, ticks: 100, ...score },
});

function ranksOf(mode, teams) {
  const lines = Object.entries(teams).map(([name, each]) => ({ name, ...each }));
  return rank(lines, mode).map((row) => `${row.rank} ${row.name}`);
}

describe('ranks', () => {
  test('in a campaign go to winners, then to teams that may still win, and then by kills', () => {
    const teams = {
      expired: line('expired', null),
      closed: line('closed', { kills: 99 }),
      late: line('waiting', null),
      fellEarly: line('lost', { homeHp: 0, kills: 5, wave: 9 }),
      left: line('away', { kills: 20 }),
      fellLate: line('lost', { homeHp: 0, kills: 40 }),
      hurt: line('playing', { homeHp: 3, kills: 30 }),
      whole: line('paused', { kills: 10 }),
      wonHurt: line('won', { homeHp: 1, ticks: 50 }),
      wonSlowly: line('won', { ticks: 200 }),
      wonFast: line('won', { ticks: 199 }),
    };
    expect(ranksOf('campaign', teams)).toEqual([
      ...['1 wonFast', '2 wonSlowly', '3 wonHurt', '4 whole', '5 hurt', '6 fellLate', '7 left', '8 fellEarly'],
      ...['null late', 'null closed', 'null expired'],
    ]);
  });

  test('in endless go by kills, whether the keep stands or not, and teams that are level share one', () => {
    const fell = (kills) => line('lost', { homeHp: 0, kills });
    const teams = {
      behind: line('playing', { kills: 9 }),
      a: fell(20),
      b: fell(20),
      caughtUp: line('playing', { kills: 20 }),
      best: fell(21),
    };
    expect(ranksOf('endless', teams)).toEqual(['1 best', '2 caughtUp', '3 a', '3 b', '5 behind']);
  });
});

describe('with a delay of 60 s, a start at 100 s, and no rooms', () => {
  const mark = (seconds, status, score?) => ({ at: seconds * 1000, line: line(status, score) });
  const tournament = { game: { mode: 'campaign' }, seed: 7, delay: 60, startedAt: 100_000, teams: [] };
  const surveyAt = (seconds, timelines, exists = true) => ({
    tournament,
    at: seconds * 1000,
    teams: Object.entries(timelines).map(([name, timeline]) => ({ name, code: name, summary: null, timeline, exists })),
  });
  const brief = ({ phase, seed, teams }) => [
    phase,
    seed,
    ...teams.map(({ name, status, hasReplay }) => `${name} ${status}${hasReplay ? ' replay' : ''}`),
  ];
  const played = {
    red: [mark(100, 'playing'), mark(105, 'closed')],
    blue: [mark(100, 'playing'), mark(110, 'won')],
  };

  test.each([
    [159.999, ['waiting', undefined, 'red waiting', 'blue waiting']],
    [160, ['running', undefined, 'red playing', 'blue playing']],
    [164.999, ['running', undefined, 'red playing', 'blue playing']],
    [169.999, ['running', undefined, 'blue playing', 'red closed']],
    [170, ['finished', 7, 'blue won replay', 'red closed']],
  ])('at %d s the public has the phase, order and seed of a minute before', (seconds, expected) => {
    expect(brief(publicStandings(surveyAt(seconds, played)))).toEqual(expected);
  });

  test('the organiser has them at once, but no link to a result that is held back', () => {
    expect(brief(organiserView(surveyAt(110, played), 'key'))).toEqual(['finished', 7, 'blue won', 'red closed']);
  });

  test('a match that has left the store keeps its result, and without one has expired', () => {
    const timelines = { red: [mark(100, 'away')], blue: played.blue };
    expect(brief(publicStandings(surveyAt(1e6, timelines, false)))).toEqual(['finished', 7, 'blue won', 'red expired']);
  });

  test('a battle whose node was killed is away once its next mark is overdue', () => {
    const statusAt = (seconds) => publicStandings(surveyAt(seconds, { red: [mark(100, 'playing')] })).teams[0].status;
    const due = 160 + MARK_INTERVAL_MS / 1000;
    expect([statusAt(due), statusAt(due + 1)]).toEqual(['playing', 'away']);
  });

  test('a timeline keeps only what the public has yet to pass, and nothing after the end', () => {
    const timeline = [10, 20, 30].map((seconds) => mark(seconds, 'playing'));
    const ended = withMarks(timeline, [mark(29, 'lost')], 25_000);
    expect(ended).toEqual([mark(20, 'playing'), mark(29, 'lost')]);
    expect(withMarks(ended, [mark(40, 'closed')], 25_000)).toEqual(ended);
  });
});

test('a team whose room only a spectator has opened is still away', () => {
  const statusWith = (connectedPlayers) =>
    lineOf({ listing: { phase: 'paused' }, progress: {}, connectedPlayers }).status;
  expect([0, 1].map(statusWith)).toEqual(['away', 'paused']);
});

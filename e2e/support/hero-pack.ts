import { editedPack, type PackOptions } from './edited-pack.ts';
import { usePackServer } from './pack-server.ts';
import { heroOf } from './play.ts';
import { until } from './server.ts';

/** A power that every hero has, and that fells the hero who uses it. */
export const FAINT = { action: 'Action.Faint' };

/**
 * The default heroes with free powers, and with team combos and falls that outlast a test. Each level's only wave comes
 * when it is called: a frail slime, whose death is a hero's second level. Level 2 adds a boss that stands still.
 * `heroes` cuts the list of heroes short, or fills it with copies.
 */
export function heroPack({ heroes: count = 4, ...options }: PackOptions & { heroes?: number } = {}) {
  return editedPack((edit) => {
    edit('rules', (rules) => (rules.hero_level_kills = [1]));
    edit('hero_data', (heroes) => {
      const originals = Object.entries(heroes);
      for (const [id, hero] of originals) {
        Object.assign(hero, { revive_time: 600, speed: 300 });
        delete heroes[id];
      }
      for (let index = 0; index < count; index++) {
        const [id, hero] = originals[index % originals.length];
        heroes[index < originals.length ? id : `${id}_${index}`] = hero;
      }
    });
    edit('power_data', (powers) => {
      for (const power of Object.values(powers)) Object.assign(power, { cost: 0, cooldown: 0 });
      powers.faint = { name: 'Faint', cost: 0, do: [{ damage: 1e6, type: 'pure', to: 'self' }] };
    });
    edit('combo_data', (combos) => {
      combos.firestorm = { steps: [{ power: 'shockwave' }, { power: 'barrage' }] };
      for (const { steps } of Object.values(combos)) steps[1].limit = 600;
    });
    edit('enemy_data', (enemies) => {
      Object.assign(enemies.slime, { hp: 1, speed: 500 });
      enemies.statue = { ...enemies.slime, name: 'Statue', boss: true, hp: 1e7, speed: 0.01 };
    });
    edit('level_config', (levels) => {
      const [first] = levels.splice(0);
      for (const enemy_types of [{ slime: 1 }, { statue: 1, slime: 1 }]) {
        const waves = [{ enemy_types, spawn_interval: 0.05, next_wave_interval: 1 }];
        levels.push({ ...first, prep_time: 900, waves, tutorial: false });
      }
    });
  }, options);
}

/** A server of the hero pack for the enclosing `describe`. No bot takes over an idle player's seat. */
export function useHeroServer() {
  return usePackServer(['--afk-seconds', '900'], () => heroPack());
}

/** Walks a client's hero out of reach of those at the keep, and returns where it stops. */
export async function walkAway(client, seat: number) {
  const start = heroOf(client, seat).x;
  await client.request('startAction', { action: 'Action.Move', x: 0, y: 0 });
  await until(() => heroOf(client, seat).x !== start && !heroOf(client, seat).way);
  const { x, y } = heroOf(client, seat);
  return { x, y };
}

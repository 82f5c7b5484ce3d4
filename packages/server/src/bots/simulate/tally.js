import { lookup } from '@holdline/shared/content/pack';
import { toSeconds } from '@holdline/shared/rules/time';
import { playLevel } from './play-level.ts';
/** Where damage by commanders' powers is listed. No class can have this id. */
const POWERS = '(powers)';
/** Adds up what happens in any number of runs. */
export class Tally {
    pack;
    worlds = { runs: 0, wins: 0, leaks: 0, kills: 0, homeHp: 0, seconds: 0 };
    classes = new Map();
    leaks = new Map();
    constructor(pack) {
        this.pack = pack;
    }
    watch({ events }) {
        events.on('spawn', ({ pawn }) => {
            if (pawn.kind === 'defender')
                this.figuresOf(pawn).placed++;
        });
        events.on('damage', ({ source, target, amount }) => {
            if (target.kind === 'enemy' && source.seat >= 0)
                this.figuresOf(source).damage += amount;
        });
        events.on('heal', ({ source, target, amount }) => {
            if (target.kind === 'defender' && source.seat >= 0)
                this.figuresOf(source).healing += amount;
        });
        events.on('removed', ({ pawn, removal }) => {
            if (removal === 'leak')
                this.leaks.set(pawn.blueprint, (this.leaks.get(pawn.blueprint) ?? 0) + 1);
        });
    }
    finish({ data, keep }) {
        const { worlds } = this;
        worlds.runs++;
        worlds.wins += Number(data.outcome === 'won');
        worlds.leaks += data.leaks;
        worlds.kills += data.kills;
        worlds.homeHp += keep.attributes.Health;
        worlds.seconds += toSeconds(Math.max(data.tick - 1, 0));
    }
    summary() {
        const { runs, wins, leaks, kills, homeHp, seconds } = this.worlds;
        const mean = (total) => Math.round((100 * total) / runs) / 100;
        const classes = [...this.classes]
            .sort(([, a], [, b]) => b.damage - a.damage)
            .map(([id, sum]) => [id, { placed: mean(sum.placed), damage: mean(sum.damage), healing: mean(sum.healing) }]);
        return {
            runs,
            wins,
            winRate: wins / runs,
            leaks: mean(leaks),
            kills: mean(kills),
            homeHp: mean(homeHp),
            seconds: mean(seconds),
            classes: Object.fromEntries(classes),
            leaksByEnemy: Object.fromEntries([...this.leaks].map(([id, total]) => [id, mean(total)])),
        };
    }
    figuresOf({ blueprint }) {
        const id = lookup(this.pack.classes, blueprint) ? blueprint : POWERS;
        let figures = this.classes.get(id);
        if (!figures)
            this.classes.set(id, (figures = { placed: 0, damage: 0, healing: 0 }));
        return figures;
    }
}
/** Plays the game once for each seed from its own upward. */
export async function playRuns(pack, game, runs, onRun) {
    const tally = new Tally(pack);
    for (let run = 0; run < runs; run++) {
        tally.finish(await playLevel(pack, { ...game, seed: game.seed + run }, (world) => tally.watch(world)));
        onRun?.(tally.summary());
    }
    return tally.summary();
}

import { toIntervalTicks } from '@holdline/shared/rules/time';
import { endlessStrength, waveAt } from '@holdline/shared/rules/waves';
import { hasRoomFor, spawnEnemy } from '../factory.ts';
import { beginWave, canBeginWave } from '../waves.ts';
function releaseNext(world, queue) {
    const wave = waveAt(world.level, queue.waveIndex);
    const classId = queue.enemies.pop();
    if (!wave || classId === undefined)
        return;
    const strength = endlessStrength(world.rules, world.level, queue.waveIndex);
    spawnEnemy(world, classId, { level: wave.enemyLevel, rarity: wave.enemyRarity, starts: wave.starts, strength });
    queue.nextTick = world.data.tick + toIntervalTicks(wave.spawnInterval);
}
export function spawnWaves(world) {
    const { data } = world;
    while (data.nextWaveTick !== null && data.tick >= data.nextWaveTick && canBeginWave(world))
        beginWave(world);
    for (const queue of data.spawnQueues) {
        if (data.tick < queue.nextTick || !hasRoomFor(world, 1))
            continue;
        releaseNext(world, queue);
        if (queue.enemies.length === 0)
            data.spawnQueues = data.spawnQueues.filter((other) => other !== queue);
    }
}

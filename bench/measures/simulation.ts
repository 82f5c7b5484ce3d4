import { TICK_MS } from '@holdline/shared/rules/time';
import { multiplied, playTick, standardBattle, takeCensus, worldOf, type Battle } from '../battle.ts';
import { figure, printTable, printTarget } from '../harness/print.ts';
import { cpuMicrosecondsOf, mediansOf } from '../harness/timing.ts';

const TICKS = 4000;
const ROUNDS = 7;

function cpuMicrosecondsPerTick(battle: Battle): number {
  const world = worldOf(battle);
  return cpuMicrosecondsOf(TICKS, () => playTick(world));
}

export function simulation(): void {
  const standard = standardBattle();
  const battles = [standard, multiplied(standard, 10)];
  const medians = mediansOf(ROUNDS, () => battles.map(cpuMicrosecondsPerTick));
  printTable(
    ['battle', 'defenders', 'enemies', 'attacking', 'walking', 'deaths/s', 'leaks', 'µs a tick'],
    ...battles.map((battle, at) => [
      at === 0 ? 'standard' : '10×',
      ...[...Object.values(takeCensus(worldOf(battle), 60)), medians[at]].map((value: number) => figure(value, 1)),
    ]),
  );
  const [usual = 0, large = 0] = medians;
  const speed = (TICK_MS * 1000) / usual;
  printTarget('simulation alone', `${figure(speed)}× real time`, 'at least 2,500×', speed >= 2500);
  printTarget('10× the battle', `${figure(large / usual, 1)}× the time a tick`, 'at most 13×', large <= 13 * usual);
}

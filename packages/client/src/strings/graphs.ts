import type { Phrases } from './phrases.ts';
import { translator } from './t.ts';

export const graphs = {
  damage: ['Damage', '伤害'],
  credits: ['Credits', '金币'],
  keep: ['Keep HP', '城堡生命'],
  at: ['At {time}', '{time} 时'],
  cursor: ['Time in the graphs', '图表中的时间'],
  seekHint: ['Press a graph to go to that moment.', '点按图表可跳到该时刻。'],
  summary: ['{title}, from 0:00 to {time}.', '{title}，从 0:00 到 {time}。'],
  'course.damage': ['{name}: {last} in all.', '{name}：共 {last}。'],
  'course.credits': [
    '{name}: from {first} to {last}, and {most} at most.',
    '{name}：从 {first} 到 {last}，最多 {most}。',
  ],
  'course.keep': ['From {first} to {last}.', '从 {first} 到 {last}。'],
  reading: ['{time}. Keep HP {hp}.', '{time}。城堡生命 {hp}。'],
  'reading.player': ['{name}: {damage} damage, {credits} credits.', '{name}：伤害 {damage}，金币 {credits}。'],
} as const satisfies Phrases;

export const tg = translator(graphs);

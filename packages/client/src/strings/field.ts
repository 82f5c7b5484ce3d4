import type { Phrases } from './phrases.ts';

/** Words that are drawn on the battlefield. A label there holds 28 letters. */
export const field = {
  'field.level': ['Level {level}', '{level} 级'],
  'field.standHere': ['Stand here to raise', '站到这里救起'],
  'field.raising': ['Raising…', '正在救起…'],
  'field.signal.dodge': ['Get clear!', '快躲开！'],
  'field.signal.interrupt': ['Interrupt: hero or power!', '用英雄或指挥技打断！'],
  'field.interrupted': ['Interrupted!', '已打断！'],
  'field.flightPath': ['Flyers come this way', '飞行敌人从这里来'],
  'field.gate.closed': ['Opens in wave {wave}', '第 {wave} 波开启'],
  'field.gate.next': ['Opens next wave!', '下一波开启！'],
  'field.gate.open': ['The gate is open!', '大门已开！'],
  'field.ping.help': ['Help!', '求援！'],
  'field.ping.combo': ['Combo here!', '在这里连携！'],
} as const satisfies Phrases;

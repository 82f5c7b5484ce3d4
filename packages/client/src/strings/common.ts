import type { Phrases } from './phrases.ts';

export const common = {
  'common.close': ['Close', '关闭'],
  'common.cancel': ['Cancel', '取消'],
  'common.home': ['Home', '主页'],
  'common.retry': ['Try again', '重试'],
  'common.loading': ['Loading…', '加载中…'],
  'common.you': ['You', '你'],
  'common.bot': ['Bot', '机器人'],
  'common.wave': ['Wave {wave}', '第 {wave} 波'],
  'difficulty.easy': ['Easy', '简单'],
  'difficulty.normal': ['Normal', '普通'],
  'difficulty.hard': ['Hard', '困难'],
  'mode.campaign': ['Campaign', '战役'],
  'mode.endless': ['Endless', '无尽'],
  'mode.practice': ['Practice', '练习'],
  'mode.expedition': ['Expedition', '远征'],
} as const satisfies Phrases;

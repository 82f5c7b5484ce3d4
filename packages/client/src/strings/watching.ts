import type { Phrases } from './phrases.ts';
import { translator } from './t.ts';

export const watching = {
  view: ['View', '视角'],
  map: ['Map', '全图'],
  action: ['Action', '战况'],
  player: ['Player', '玩家'],
  resume: ['Resume', '恢复'],
  'tip.map': ['Show the whole map', '显示整张地图'],
  'tip.action': ['Follow the action', '跟随战况'],
  'tip.player': ['Follow a player. Press again for the next', '跟随一名玩家，再按一次换下一位'],
  'help.title': ['While you watch', '观战时'],
  'help.playing': ['While you play', '参战时'],
  'help.view': ['Next view', '下一个视角'],
  'help.player': ['Follow a player', '跟随玩家'],
  following: ['Following {name}', '正在跟随 {name}'],
  left: ['That player has left. Following the action.', '该玩家已离开，改为跟随战况。'],
  noGraphsYet: ['The graphs begin a few seconds into the battle.', '战斗开始几秒后才有图表。'],
} as const satisfies Phrases;

export const tw = translator(watching);

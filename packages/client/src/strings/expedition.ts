import type { Phrases } from './phrases.ts';

/** Strings for expeditions: the way in, the draft and the results. */
export const expedition = {
  'run.about': [
    'Hold one keep through {count} levels. Before each, pick a boon that lasts the whole run.',
    '用同一座城堡连闯 {count} 关。每关之前选择一项祝福，效果持续整场远征。',
  ],
  'run.rule.keep': ['The keep’s HP carries over', '城堡生命会带到下一关'],
  'run.rule.twist': ['Each stage has a twist', '每一关都有一项变数'],
  'run.rule.saved': ['About half an hour, saved as you go', '约半小时，进度自动保存'],
  'run.unavailable': ['This server’s game has no expeditions.', '这台服务器的游戏内容不含远征。'],
  'run.kind': ['Kind of expedition', '远征类型'],
  'run.fresh': ['New run', '全新远征'],
  'run.fresh.about': [
    'Levels, twists and boons are drawn afresh, so no two runs are alike.',
    '关卡、变数和祝福全部重新抽取，每次都不一样。',
  ],
  'run.fresh.start': ['Set out', '出发'],
  'run.daily': ['Daily run', '每日远征'],
  'run.dailyOn': ['Daily run, {date}', '每日远征（{date}）'],
  'run.daily.about': [
    'The same run for everybody until midnight UTC, with records of its own.',
    '所有人挑战同一条路线，UTC 零点更换，纪录单独计算。',
  ],
  'run.daily.start': ['Play today’s run', '挑战今日远征'],
  'run.invite': ['You can invite friends and add bots on the next screen.', '下一步可以邀请朋友或添加机器人。'],
  'run.best': ['Your best: {score}', '个人最佳：{score}'],
  'run.cleared': ['{cleared} of {count} stages', '通过 {cleared}/{count} 关'],
  'run.complete': ['Complete, keep at {hp}', '通关，城堡生命 {hp}'],
  'run.stageOf': ['Stage {stage} of {count}', '第 {stage}/{count} 关'],
  'run.stages': ['Stages', '远征路线'],
  'run.twist': ['Twist', '变数'],
  'run.mark.won': ['Cleared', '已通过'],
  'run.mark.lost': ['Lost', '失守'],

  'draft.pick': ['Pick a boon', '选择一项祝福'],
  'draft.picked': ['Picked', '已选择'],
  'draft.choosing': ['Choosing…', '正在选择…'],
  'draft.noPick': ['Nothing picked: you get {boon}', '尚未选择，将获得“{boon}”'],
  'draft.start': ['Start stage {stage}', '开始第 {stage} 关'],
  'draft.party': ['The party’s boons', '队伍的祝福'],
  'draft.boons': ['Boons', '祝福'],
  'draft.none': ['No boons yet', '还没有祝福'],
  'draft.enemies': ['Enemies in this stage', '本关的敌人'],
  'draft.hero': ['Hero', '英雄'],
  'draft.invite': ['Invite', '邀请'],
  'draft.later': ['Later', '稍后继续'],

  'run.result.stage': ['Stage {stage} cleared', '第 {stage} 关已通过'],
  'run.result.won': ['Run complete!', '远征成功！'],
  'run.result.lost': ['Lost at stage {stage}', '远征止步于第 {stage} 关'],
  'run.result.reached': ['Stage', '关卡'],
  'run.result.next': ['On to the next draft', '选择下一项祝福'],
  'run.result.follow': ['Follow them to stage {stage}', '跟随观看第 {stage} 关'],
  'run.result.saved': [
    'The run is saved. You can continue it later from the home page.',
    '远征已保存，之后可在主页继续。',
  ],
  'run.result.replay': ['Watch stage {stage}', '观看第 {stage} 关的回放'],
  'run.result.again': ['New expedition', '再次远征'],
  'run.result.copy': ['Copy the run’s link', '复制远征链接'],
  'run.result.open': ['Stages, boons and replays', '各关战果、祝福和回放'],

  'records.daily': ['Daily', '每日'],
  'records.about.expedition': [
    'This server’s best run for each difficulty and party size.',
    '本服务器各难度和人数的最佳远征。',
  ],
  'records.about.daily': [
    'Each day’s best run for each difficulty and party size, the latest day first.',
    '每日远征各难度和人数的最佳成绩，最近的日期在前。',
  ],
} as const satisfies Phrases;

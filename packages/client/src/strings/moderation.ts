import type { Phrases } from './phrases.ts';
import { translator } from './t.ts';

/** Strings for the People, report and audience dialogs, and a team's notice. They are loaded with those. */
export const moderation = {
  'people.spectators': ['Spectators ({count})', '观众（{count}）'],
  'people.none': ['Nobody is watching.', '没有人观战。'],
  'people.search': ['Find a spectator', '查找观众'],
  'people.noMatch': ['No spectator has that name.', '没有叫这个名字的观众。'],
  'people.earlier': ['Earlier in the chat', '此前发言的人'],
  'people.kick.title': ['Remove a spectator', '移出观众'],
  'people.kick.about': [
    'Remove {name}? They can’t watch or join your party’s matches until you let them back.',
    '要移出 {name} 吗？在你允许之前，对方无法观看或加入你们队伍的对局。',
  ],
  'people.gone': ['{name} is no longer here.', '{name} 已经离开。'],
  'people.kicked': ['{count} removed {count:person is|people are} kept out.', '{count} 人已被移出，无法回来。'],
  'people.lift': ['Let them back', '允许回来'],
  'people.lifted': ['They can come back now.', '他们现在可以回来了。'],
  'people.mute.about': ['Hides their chat from you only.', '只对你隐藏对方的发言。'],

  'report.title': ['Report {name}', '举报 {name}'],
  'report.reason': ['What happened? (optional)', '发生了什么？（可不填）'],
  'report.about': [
    'The server’s operator gets your words, both names, this match’s recent chat, and a coded id for each of your browsers and networks. The other person isn’t told.',
    '服务器管理员会收到你的说明、双方的名字、本局最近的聊天，以及双方浏览器和网络的编码标识。对方不会得知。',
  ],
  'report.tooLong': ['A reason can have up to {most} characters.', '说明最多 {most} 个字符。'],
  'report.tooMany': ['You have sent several reports. Wait a minute.', '你已发送多次举报，请稍等一分钟。'],
  'report.send': ['Send report', '发送举报'],
  'report.sent': ['Report sent. The operator can read it now.', '举报已发送，管理员现在可以查看。'],
  'report.done': ['Done', '完成'],

  'audience.guarded': ['Seats need a player link', '入座需要玩家链接'],
  'audience.guarded.about': [
    'The code then only watches, so it is safe to show.',
    '房间码将只能用于观战，可以放心公开。',
  ],
  'audience.guarded.forced': ['Always on while spectators are delayed.', '观战有延迟时始终开启。'],
  'audience.delay': ['Spectator delay', '观战延迟'],
  'audience.delay.about': [
    'They see everything this much later, so they can’t give tips.',
    '观众会晚这么久看到对局，因此无法通风报信。',
  ],
  'audience.live': ['None', '无'],
  'audience.seed': ['Seed', '种子'],
  'audience.seed.about': [
    'The same level and seed give the same waves and forks.',
    '关卡和种子相同的对局，敌人波次和岔路也相同。',
  ],
  'audience.seed.random': ['Random', '随机'],
  'audience.seed.invalid': ['A seed is a whole number of up to 15 digits.', '种子须为不超过 15 位的整数。'],
  'audience.done': ['Done', '完成'],

  'team.title': ['Tournament team', '锦标赛队伍'],
  'team.waiting': [
    'Waiting for the organiser, who starts all the teams together.',
    '等待组织者同时开始所有队伍的对局。',
  ],
  'team.started': [
    'The tournament has begun. This match starts when its players are ready.',
    '锦标赛已开始，队员准备好后对局即开始。',
  ],
  'team.unseen': [
    'Nobody to see yet. Whatever this team does appears here {time} later.',
    '暂时还看不到队员。这支队伍的动态会晚 {time} 显示。',
  ],
  'team.standings': ['Standings', '排名'],
} as const satisfies Phrases;

export const tm = translator(moderation);

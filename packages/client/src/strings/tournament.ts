import type { Phrases } from './phrases.ts';
import { translator } from './t.ts';

export const tournament = {
  title: ['Tournaments', '锦标赛'],
  one: ['Tournament', '锦标赛'],
  about: [
    'Every team plays the same waves, in a match of its own. You give out the links and start them together, and take no seat yourself.',
    '每支队伍在各自的对局中迎战相同的敌人。由你分发链接并统一开赛，你自己不占座位。',
  ],

  'form.heading': ['New tournament', '新建锦标赛'],
  'form.title': ['Title', '名称'],
  'form.teams': ['Teams', '队伍'],
  'form.team': ['Team {number}', '第 {number} 队'],
  'form.addTeam': ['Add a team', '添加队伍'],
  'form.removeTeam': ['Remove team {number}', '移除第 {number} 队'],
  'form.level': ['Level', '关卡'],
  'form.delay.about': [
    'Spectators and the standings stay this far behind, so they can’t tip off a team.',
    '观众和排名会落后这么久，因此无法向队伍通风报信。',
  ],
  'form.seed': ['Seed (optional)', '种子（可选）'],
  'form.seed.random': ['Random and secret', '随机且保密'],
  'form.seed.about': [
    'It fixes the waves and forks. Whoever knows it can practise them first.',
    '种子决定敌人的波次和岔路，知道它的人可以提前练习。',
  ],
  'form.tooLong': ['Use at most {most} characters.', '最多 {most} 个字符。'],
  'form.invisible': ['Use some visible characters.', '请输入可见的字符。'],
  'form.open': ['Open the tournament', '创建锦标赛'],
  'form.opening': ['Opening the matches…', '正在创建对局…'],
  'form.tooMany': [
    'Your network may not open that many matches now. Wait a minute, or use fewer teams.',
    '你的网络暂时无法创建这么多对局，请稍等一分钟或减少队伍。',
  ],

  'own.heading': ['Your tournaments', '你的锦标赛'],
  'own.organise': ['Organise', '管理'],
  'own.forget': ['Forget {title}', '忘记{title}'],
  'own.forget.title': ['Forget the tournament', '忘记锦标赛'],
  'own.forget.about': [
    'It goes on, but this browser can no longer organise it. Only the organiser’s link brings it back.',
    '锦标赛会继续，但此浏览器将无法再管理它，只有组织者链接才能恢复。',
  ],
  'own.forget.confirm': ['Forget it', '忘记'],

  'phase.waiting': ['Not started', '尚未开始'],
  'phase.running': ['Under way', '进行中'],
  'phase.finished': ['Finished', '已结束'],
  'status.absent': ['Not here', '未到场'],
  'status.ready': ['{ready} of {all} ready', '{ready}/{all} 已准备'],
  'status.playing': ['Playing', '对战中'],
  'status.paused': ['Paused', '已暂停'],
  'status.away': ['Away', '已离开'],
  'status.won': ['Won', '胜利'],
  'status.lost': ['Keep fell', '失守'],
  'status.closed': ['Closed', '已关闭'],
  'status.expired': ['Expired', '已过期'],

  level: ['Level {number}: {name}', '第 {number} 关：{name}'],
  seed: ['Seed {seed}', '种子 {seed}'],
  standings: ['Standings', '排名'],
  rank: ['Rank', '名次'],
  team: ['Team', '队伍'],
  status: ['Status', '状态'],
  links: ['Links', '链接'],
  replay: ['Replay', '回放'],
  'watch.team': ['Watch {team}', '观看{team}'],
  'ranking.campaign': [
    'Winners rank by the keep’s health, then time. Teams still playing come next, and the rest rank by enemies defeated.',
    '获胜队伍按城堡生命、再按用时排名；其后是仍在对战的队伍；其余按击败数排名。',
  ],
  'ranking.endless': ['Teams rank by enemies defeated, then waves.', '队伍按击败数、再按波次排名。'],
  share: ['Share', '分享'],
  'share.copy': ['Copy the public link', '复制公开链接'],
  'share.about': ['Anybody with this link can see the standings and watch.', '任何人都可以通过此链接查看排名并观战。'],
  stale: ['These figures are from {time}. Trying again…', '当前数据截至 {time}，正在重试…'],
  unknown: [
    'No tournament has this link. It may be cut short, or the tournament has expired. Ask the organiser for the link.',
    '找不到这场锦标赛：链接可能不完整，或锦标赛已过期。请向组织者索取链接。',
  ],
  unknownKey: [
    'This organiser’s link doesn’t work. It may be cut short, or the tournament has expired.',
    '此组织者链接无效：链接可能不完整，或锦标赛已过期。',
  ],
  noKey: [
    'This browser doesn’t organise that tournament. Copy the organiser’s link on the device that opened it. Without that link it can’t be started, so open a new one.',
    '此浏览器不是这场锦标赛的组织者。请在创建它的设备上复制组织者链接；没有该链接就无法开赛，只能新建一场。',
  ],

  'organiser.step.links': [
    'Send each team its own link, in private. It gives a seat.',
    '请把各队的链接私下发给他们，凭链接即可入座。',
  ],
  'organiser.live': [
    'This page is not delayed. Show the audience the standings page.',
    '此页面没有延迟，请向观众展示排名页面。',
  ],
  'organiser.copyTeam': ['Copy team link', '复制队伍链接'],
  'organiser.copyAll': ['Copy all team links', '复制全部队伍链接'],
  'organiser.more': ['More for {team}', '{team}的更多操作'],
  'organiser.showQr': ['Show the link as a QR code', '显示链接的二维码'],
  'organiser.qr.about': ['Whoever scans it can take a seat in this team.', '扫码的人都能加入这支队伍。'],
  'organiser.close': ['Close this team’s match', '关闭这支队伍的对局'],
  'organiser.close.title': ['Close the match', '关闭对局'],
  'organiser.close.about': [
    '{team} will be out of the tournament, with no rank. This can’t be undone.',
    '{team}将退出锦标赛且没有名次，此操作无法撤销。',
  ],
  'organiser.audience': ['For the audience', '给观众'],
  'organiser.own': ['For you only', '仅供你使用'],
  'organiser.own.about': [
    'Only this browser can organise the tournament. Keep the organiser’s link, to go on from another device. It can’t be recovered.',
    '只有此浏览器能管理这场锦标赛。请保存组织者链接，以便在其他设备上继续；链接丢失后无法找回。',
  ],
  'organiser.copyOwn': ['Copy the organiser’s link', '复制组织者链接'],
  'organiser.showSeed': ['Show the seed', '显示种子'],
  'organiser.showLive': ['Show the standings with no delay', '显示无延迟的排名'],

  start: ['Start all teams', '全部开赛'],
  'start.again': ['Start the remaining teams', '让其余队伍开赛'],
  'start.count': ['{ready} of {all} teams are ready.', '{all} 支队伍中有 {ready} 支已准备。'],
  'start.late': [
    'A team that is not here starts once its players have come and are ready.',
    '未到场的队伍会在队员到场并准备后开始。',
  ],
  'start.title': ['Start the tournament', '开始锦标赛'],
  'start.absent': ['Nobody is here from:', '以下队伍无人到场：'],
  'start.absent.about': [
    'They can start later, but may have watched the others by then.',
    '他们可以稍后开始，但届时可能已看过其他队伍的对局。',
  ],
  'start.unready': ['Not ready, and will start all the same:', '以下队伍尚未准备，仍会立即开始：'],
  'start.sizes': [
    'The teams differ in size, and a bigger team meets stronger enemies.',
    '各队人数不同，人数越多，敌人越强。',
  ],
  'start.confirm': ['Start anyway', '仍然开始'],
  'start.done': ['{count} {count:team has|teams have} started.', '{count} 支队伍已开赛。'],
  'start.unreachable': ['These matches didn’t answer. Start again for:', '以下对局没有响应，请再次开赛：'],
} as const satisfies Phrases;

export const tt = translator(tournament);

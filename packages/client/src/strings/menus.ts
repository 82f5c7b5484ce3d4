import type { Phrases } from './phrases.ts';

/** Strings for the screens before a match. */
export const menus = {
  'home.tagline': ['Defend the keep together', '并肩作战，守住城堡'],
  'home.playNow': ['Play now', '立即开始'],
  'home.continue': ['Continue', '继续'],
  'home.allMatches': ['All {count} unfinished matches', '全部 {count} 场未完成的对局'],
  'home.create': ['Create a match', '创建对局'],
  'home.quickPlay': ['Quick play', '快速匹配'],
  'home.quickPlay.opened': [
    'No match had a free seat, so you are hosting one. Others can find it.',
    '暂无空位，已为你创建公开对局，其他人可以加入。',
  ],
  'home.code': ['Match code', '房间码'],
  'home.code.missing': ['Type the code that your friend sees in the lobby.', '请输入朋友大厅里显示的房间码。'],
  'home.codex': ['Codex', '图鉴'],
  'home.tournaments': ['Tournaments', '锦标赛'],
  'home.join': ['Join', '加入'],

  'name.label': ['Your name', '你的名字'],
  'name.tooLong': ['A name can have up to {most} characters.', '名字最多 {most} 个字符。'],
  'name.invisible': ['A name needs something that can be seen.', '名字需要包含可见的字符。'],
  'name.made': ['{trait} {animal}', '{trait}{animal}'],
  'name.traits': [
    'Brave,Merry,Swift,Clever,Stout,Lucky,Bold,Gentle,Keen,Jolly,Nimble,Steady',
    '勇敢的,快乐的,敏捷的,聪明的,结实的,幸运的,大胆的,温柔的,机警的,沉稳的',
  ],
  'name.animals': [
    'Otter,Badger,Fox,Heron,Hare,Owl,Lynx,Bear,Robin,Stag,Panda,Falcon',
    '水獭,小獾,狐狸,白鹭,野兔,猫头鹰,山猫,棕熊,小鹿,熊猫,猎鹰',
  ],

  'levels.title': ['Levels', '关卡'],
  'levels.mode': ['Mode', '模式'],
  'levels.difficulty': ['Difficulty', '难度'],
  'levels.about.campaign': [
    'Beat every wave. An untouched keep earns three stars.',
    '击退所有敌人。城堡毫发无损可得三星。',
  ],
  'levels.about.challenges': [
    'An untouched keep earns three stars, and a challenge a fourth.',
    '城堡毫发无损可得三星，完成挑战再得一星。',
  ],
  'levels.about.endless': ['The waves never stop. How long can you hold?', '敌人永无止境，你能坚持多久？'],
  'levels.about.practice': ['Free units and any enemy, for trying things out.', '单位免费，敌人任选，尽情尝试。'],
  'levels.next': ['Up next', '下一关'],
  'levels.boss': ['Boss', '首领'],
  'levels.newEnemy': ['New enemy', '新敌人'],
  'levels.newClass': ['New defender', '新兵种'],
  'levels.challenge': ['Challenge: {name}', '挑战：{name}'],
  'levels.waves': ['{count} {count:wave|waves}', '共 {count} 波'],
  'levels.bestWave': ['Best: wave {wave}', '最佳：第 {wave} 波'],
  'levels.noBest': ['No record', '暂无纪录'],
  'levels.alone': ['Play', '开始游戏'],
  'levels.private': ['With friends', '邀请朋友'],
  'levels.public': ['With anyone', '公开对局'],
  'stars.label': ['{count} of {most} stars', '{count} 星（满分 {most} 星）'],

  'matches.title': ['Public matches', '公开对局'],
  'matches.create': ['Create a public match', '创建公开对局'],
  'matches.none': ['Nobody is hosting a public match. Be the first!', '现在没有公开对局，来创建第一个吧！'],
  'matches.watch': ['Watch', '观战'],
  'matches.full': ['Full', '已满'],
  'matches.spectators': ['Spectators', '观众'],

  'records.title': ['Records', '纪录'],
  'records.mine': ['Mine', '我的'],
  'records.recent': ['Recent', '最近'],
  'records.about': [
    'This server’s best for each level, difficulty and party size.',
    '本服务器各关卡、难度和人数的最佳成绩。',
  ],
  'records.none': [
    'Nothing here yet. Finish a match to set the first record.',
    '还没有纪录，完成一场对局来创造第一个吧。',
  ],
  'records.private': ['A private match’s replay is unlisted', '私人对局的回放不公开'],

  'own.unfinished': ['Unfinished', '未完成'],
  'own.finished': ['Finished', '已结束'],
  'own.none': [
    'The matches that you play in this browser will be listed here.',
    '你在这个浏览器中参加的对局会列在这里。',
  ],
  'own.alone': ['Solo', '单人'],
  'own.next': ['Your party’s next match', '队伍的下一局'],
  'own.giveUp': ['Give up this seat', '放弃这个座位'],
  'own.giveUp.about': [
    '{match}: you won’t be able to continue it, and your seat is freed for somebody else.',
    '{match}：你将无法继续这场对局，座位会让给其他人。',
  ],
  'own.giveUp.confirm': ['Give up', '放弃'],

  'settings.title': ['Settings', '设置'],
  'settings.language': ['Language', '语言'],
  'settings.music': ['Music', '音乐'],
  'settings.effects': ['Sound effects', '音效'],
  'settings.muted': ['Mute all sound', '静音'],
  'settings.reducedMotion': ['Reduce motion', '减少动态效果'],
  'settings.hideCode': ['Hide the match code', '隐藏房间码'],
  'settings.hideCode.hint': ['For streaming. It leaves the address bar too.', '适合直播，地址栏中也会隐藏。'],
  'settings.keys': ['Change keys', '自定义按键'],

  'help.title': ['How to play', '玩法说明'],
  'help.heart': [
    'Enemies follow the road to your keep. Each one that gets there costs it HP.',
    '敌人沿道路走向城堡，每漏过一个，城堡都会失去生命。',
  ],
  'help.shield': [
    'Melee units stand on the road and block. Archers, mages and healers stand beside it.',
    '近战单位站在路上阻挡敌人，弓手、法师和治疗者站在路旁。',
  ],
  'help.coin': [
    'Credits come in over time. Spend them on new units, or select one to upgrade it.',
    '金币随时间增加，可用来部署新单位，或选中单位进行升级。',
  ],
  'help.flame': [
    'Fighting builds Rage, which pays for powers. Time yours with a teammate’s for a combo.',
    '战斗会积攒怒气，用来释放指挥技。与队友配合时机可触发连携。',
  ],

  'password.title': ['Server password', '服务器密码'],
  'password.ask': [
    'This server has a password. Whoever runs it can tell you.',
    '这台服务器设有密码，请向服务器的主人索取。',
  ],
  'password.wrong': ['That isn’t the password.', '密码不正确。'],
  'password.give': ['Enter the password', '输入密码'],
  'password.enter': ['Enter', '进入'],
} as const satisfies Phrases;

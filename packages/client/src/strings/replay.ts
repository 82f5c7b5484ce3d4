import type { Phrases } from './phrases.ts';

export const replay = {
  'replay.title': ['Replay', '回放'],
  'replay.play': ['Play', '播放'],
  'replay.pause': ['Pause', '暂停'],
  'replay.again': ['Watch again', '重新观看'],
  'replay.resume': ['Keep watching', '继续观看'],
  'replay.skip': ['Skip to the end', '跳到结尾'],
  'replay.speed': ['Speed', '速度'],
  'replay.position': ['Time in the match', '对局时间'],
  'replay.time': ['{now} of {all}', '{now}，共 {all}'],
  'replay.marks': ['Waves and leaks', '波次与漏怪'],
  'replay.leak': ['An enemy got through', '有敌人突破防线'],
  'replay.keyHint': ['Space pauses, and ← and → skip five seconds.', '空格键暂停，← 和 → 跳过五秒。'],
  'replay.hint': [
    'Choose any unit to inspect it. On the bar, numbers are waves and red marks are leaks.',
    '点选任意单位可查看详情。进度条上的数字是波次，红色标记是漏怪。',
  ],
  'replay.padHint': [
    'X pauses, Y changes the speed, and LT and RT skip five seconds.',
    'X 暂停，Y 切换速度，LT 和 RT 跳过五秒。',
  ],
  'replay.won': ['The line held!', '防线守住了！'],
  'replay.lost': ['The keep has fallen', '城堡陷落了'],
  'replay.unfinished': ['This match isn’t over yet', '这场对局还没有结束'],
  'replay.behind': [
    'Its replay is kept {time} behind. Reload later for more.',
    '回放比对局晚 {time}，稍后刷新可看到更多。',
  ],
  'replay.error.unknown': [
    'There is no replay with that code. The match may not have started, or its replay may have expired. If a match is watched with a delay, its replay appears once that delay has passed.',
    '找不到这个回放。对局可能还没有开始，或者回放已过期。如果对局设有观战延迟，回放要等延迟过后才会出现。',
  ],
  'replay.error.damaged': ['This replay is damaged, and can’t be played.', '这个回放已损坏，无法播放。'],
  'replay.error.newer': [
    'This replay was recorded by a newer version of the game. Reload the page, or ask the host to upgrade.',
    '这个回放来自更新版本的游戏。请刷新页面，或请服务器管理员升级。',
  ],
  'replay.error.password': ['This replay needs the server’s password.', '观看这个回放需要服务器密码。'],
  'replay.error.rate_limited': [
    'Too many tries from your network. Wait a minute.',
    '你的网络尝试次数过多，请稍等一分钟。',
  ],
  'replay.error.unreachable': ['The replay can’t be fetched right now.', '现在无法获取回放。'],
} as const satisfies Phrases;

import type { Phrases } from './phrases.ts';

/** Choosing among a server's packs, and what the lobby and the match list say of guarded and delayed matches. */
export const packs = {
  'packs.pack': ['Pack', '内容包'],
  'packs.choose': ['Choose a pack', '选择内容包'],
  'packs.change': ['Change', '更换'],
  'packs.by': ['by {author}', '作者：{author}'],
  'packs.search': ['Search by name or author', '按名称或作者搜索'],
  'packs.noneFound': ['No pack matches that.', '没有符合的内容包。'],
  'packs.chosen': ['Chosen', '已选'],
  'packs.all': ['All packs', '全部内容包'],
  'packs.changed': ['The host chose the pack “{name}”.', '房主选择了内容包“{name}”。'],
  'matches.guarded': ['Invite only', '仅限受邀'],
  'lobby.delayed': [
    'Spectators see this match with a delay. It appears here within {time}.',
    '本场对局的观战有延迟，画面将在 {time}内出现。',
  ],
  'lobby.delayed.team': [
    'Spectators see this match with a delay. The team appears here {time} after it has arrived.',
    '本场对局的观战有延迟，队伍到场 {time}后才会在这里出现。',
  ],
} as const satisfies Phrases;

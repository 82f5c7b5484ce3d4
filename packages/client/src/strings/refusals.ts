import type { Reason } from '@holdline/shared/protocol/answers';
import type { Farewell } from '@holdline/shared/protocol/messages';
import type { Failure } from '../net/failure.ts';
import type { Phrases } from './phrases.ts';

type Key = `reason.${Reason}` | `refusal.${Failure}` | `farewell.${Farewell}`;

/** A message for every refusal and disconnection reason. */
export const refusals = {
  'reason.invalid': ['That can’t be done.', '无法这样操作。'],
  'reason.spectator': ['Spectators can only watch.', '观众只能观看。'],
  'reason.not_running': ['The match isn’t running right now.', '对局现在没有进行。'],
  'reason.not_owner': ['That unit belongs to a teammate.', '这是队友的单位。'],
  'reason.wrong_spot': ['That unit needs the other kind of spot.', '这个单位需要另一种位置。'],
  'reason.spot_taken': ['Someone already stands there.', '这个位置已经有人了。'],
  'reason.spot_limit': ['You hold your share of the spots. Try upgrading.', '你的位置份额已满，试试升级吧。'],
  'reason.max_level': ['That unit is at its top level.', '这个单位已经满级。'],
  'reason.not_enough_credits': ['Not enough credits.', '金币不足。'],
  'reason.not_enough_rage': ['Not enough Rage.', '怒气不足。'],
  'reason.on_cooldown': ['That is still recharging.', '还在冷却中。'],
  'reason.already_running': ['That is already under way.', '已经在进行中。'],
  'reason.blocked': ['That unit can’t act right now.', '这个单位现在无法行动。'],
  'reason.not_started': ['That hasn’t been started.', '还没有开始。'],
  'reason.rate_limited': ['Too fast. Wait a moment.', '操作太快，请稍等。'],
  'reason.too_long': ['That is too long.', '内容太长了。'],
  'reason.not_host': ['Only the host can do that.', '只有房主可以这样做。'],
  'reason.not_in_lobby': ['The match has already begun.', '对局已经开始。'],
  'reason.not_ended': ['The match isn’t over yet.', '对局还没有结束。'],
  'reason.not_practice': ['That only works in Practice.', '仅限练习模式。'],
  'reason.no_free_seat': ['Every seat is taken.', '座位已满。'],
  'reason.seats_closed': ['The host has closed the free seats.', '房主已关闭空位。'],
  'reason.no_pauses_left': ['You have no short pauses left. Call a vote.', '短暂停已用完，请发起投票。'],
  'reason.no_more_waves': ['There is no wave to call.', '没有可以召唤的下一波。'],
  'reason.entity_limit': ['The field is full.', '战场已满。'],
  'reason.unavailable': ['The server didn’t answer.', '服务器没有响应。'],
  'reason.needs_invite': ['A seat here needs a player link. Ask a player for one.', '入座需要玩家链接，请向玩家索取。'],
  'reason.locked': ['The tournament’s organiser decides that.', '这由锦标赛的组织者决定。'],
  'reason.draining': [
    'The server is about to close for a while, so it starts no new matches.',
    '服务器即将暂停服务，不再开始新对局。',
  ],
  'reason.denied': ['Your login doesn’t allow that.', '你的登录身份无权这样做。'],
  'reason.muted': ['The server’s operator has muted you for a time.', '服务器管理员暂时禁止了你发言。'],

  'refusal.invalid': ['The server didn’t understand that request.', '服务器无法理解这个请求。'],
  'refusal.name_too_long': ['That name is too long.', '名字太长了。'],
  'refusal.unknown_code': ['No match has that code. Check it with your friend.', '找不到这个房间码，请和朋友核对。'],
  'refusal.expired': ['That match is no longer on the server.', '这场对局已不在服务器上。'],
  'refusal.full': ['That match is full. You can still watch it.', '这场对局已满员，你仍可以观战。'],
  'refusal.seats_closed': [
    'The host has closed the free seats. You can still watch.',
    '房主已关闭空位，你仍可以观战。',
  ],
  'refusal.kicked': [
    'You were removed from this match. You can’t join or watch it unless you are let back.',
    '你已被移出这场对局。未经允许，无法加入或观战。',
  ],
  'refusal.banned': ['The operator has banned you from this server for a time.', '管理员暂时禁止你进入这台服务器。'],
  'refusal.denied': [
    'This server has its own login, and it didn’t let you in. Ask whoever runs it how to log in.',
    '这台服务器有自己的登录方式，你未获准进入。请向服务器管理员询问如何登录。',
  ],
  'refusal.needs_invite': [
    'A seat in this match needs a player link, which its players can send you. With the code alone, you can watch.',
    '入座需要玩家链接，可以请对局中的玩家发给你。只有房间码时，你可以观战。',
  ],
  'refusal.draining': [
    'The server is about to close for a while, so it starts no new matches. Those under way can finish.',
    '服务器即将暂停服务，不再开始新对局。进行中的对局可以打完。',
  ],
  'refusal.spectators_full': ['That match has no room for more spectators.', '这场对局的观众已满。'],
  'refusal.ended': ['That match has ended.', '这场对局已经结束。'],
  'refusal.old_protocol': ['The game was updated. Reload this page to play.', '游戏已更新，请刷新页面。'],
  'refusal.password': ['This server needs its password.', '这台服务器需要密码。'],
  'refusal.rate_limited': ['Too many tries from your network. Wait a minute.', '你的网络尝试次数过多，请稍等一分钟。'],
  'refusal.server_full': ['The server has no room for another match.', '服务器已满，无法创建新对局。'],
  'refusal.server_busy': ['The server is too busy for a new match. Try again soon.', '服务器繁忙，请稍后再试。'],
  'refusal.unavailable': ['The server can’t do that right now. Try again soon.', '服务器暂时无法处理，请稍后再试。'],
  'refusal.unreachable': ['The server can’t be reached. Check your connection.', '无法连接服务器，请检查网络。'],
  'refusal.missing_step': [
    'This match needs an ability that this server lacks. It is saved, and can go on once the operator adds that.',
    '这场对局需要一种本服务器没有的能力。存档已保留，管理员添加后即可继续。',
  ],
  'refusal.unrestorable': [
    'This match can’t go on. Its battle grew too big for the server, or its save is damaged or too new.',
    '这场对局无法继续：战斗规模超出了服务器的上限，或存档已损坏、版本过新。',
  ],

  'farewell.replaced': ['You are playing in another tab.', '你正在另一个标签页中游戏。'],
  'farewell.kicked': ['The host removed you from the match.', '你被房主移出了对局。'],
  'farewell.kicked_by_admin': ['The server’s operator removed you from the match.', '你被服务器管理员移出了对局。'],
  'farewell.banned': ['The operator has banned you from this server for a time.', '管理员暂时禁止你进入这台服务器。'],
  'farewell.restarting': ['The server is restarting.', '服务器正在重启。'],
  'farewell.too_slow': ['Your connection fell behind.', '你的网络连接跟不上了。'],
  'farewell.flooding': ['This page sent too much at once.', '此页面发送的请求过多。'],
  'farewell.idle': ['The match was closed because nobody was playing.', '长时间无人游戏，对局已关闭。'],
  'farewell.closed_by_admin': [
    'This match was closed by the server’s operator, or by a tournament’s organiser.',
    '这场对局已被服务器管理员或锦标赛组织者关闭。',
  ],
  'farewell.crashed': ['This match hit an error and had to stop.', '这场对局出现错误，已停止。'],
} as const satisfies Record<Key, Phrases[string]>;

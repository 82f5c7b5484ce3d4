import { formatCode } from '@holdline/shared/protocol/code';
import { MAX_CHAT_LENGTH } from '@holdline/shared/protocol/constants';
import type { RoomSummary } from '../rooms/room-types.ts';

export interface AdminView {
  matches: (RoomSummary & { node: string })[];
  problems: string[];
  /** What the last form did. */
  done: string;
  formToken: string;
}

const OUTCOMES = new Map([
  ['announced', 'The announcement was sent to every match.'],
  ['announced-here', 'Redis is away, so the announcement reached only the matches on this node.'],
  ['closed', 'The match was closed.'],
  ['gone', 'That match had already closed.'],
  ['invalid', `Nothing was done. An announcement takes 1 to ${MAX_CHAT_LENGTH} characters.`],
]);

const STYLE = `
body { margin: 0 auto; padding: 1.5rem; max-width: 68rem; font: 16px/1.5 system-ui, sans-serif; background: #151a24; color: #e9edf5 }
h1 { margin: 0; font-size: 1.6rem } h2 { margin: 2rem 0 .5rem; font-size: 1.15rem } a { color: #9cc4ff }
.quiet, th { color: #a6b0c3 } .note, .problem { padding: .6rem 1rem; border-radius: .4rem; background: #1d4033 } .problem { background: #5c2329 }
form { display: flex; gap: .5rem; margin: 0 } input { flex: 1; min-width: 0; background: #222a39; color: inherit }
input, button { padding: .45rem .9rem; border: 1px solid #4b5872; border-radius: .4rem; font: inherit }
button { background: #f2c14e; color: #151a24; border: 0; font-weight: 600; cursor: pointer }
td button { padding: .2rem .8rem } td button, .danger { background: #f2a09a } form a { align-self: center; padding: 0 .9rem }
.scroll { overflow-x: auto } table { width: 100%; border-collapse: collapse; white-space: nowrap }
th, td { padding: .45rem .7rem; border-bottom: 1px solid #2c3548; text-align: left } th { font-size: .85rem }`;

const escape = (text: string | number): string =>
  String(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

const counted = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

function form(token: string, action: string, fields: string): string {
  return `<form method="post"><input type="hidden" name="token" value="${token}"><input type="hidden" name="action" value="${action}">${fields}</form>`;
}

function matchTable({ matches }: AdminView): string {
  const hasNodes = matches.some(({ node }) => node);
  const headings = ['Code', 'Host', 'Kind', 'Level', 'Phase', 'Wave', 'Players online', 'Spectators'];
  const rows = matches.map(({ listing, isPublic, botsOnly, connectedPlayers, node }) => {
    const code = formatCode(listing.code);
    const cells = [
      code,
      listing.host,
      botsOnly && listing.players > 0 ? 'bots' : isPublic ? 'public' : 'private',
      `${listing.level}, ${listing.mode}, ${listing.difficulty}`,
      listing.phase,
      listing.wave,
      `${connectedPlayers} of ${listing.players}`,
      listing.spectators,
      ...(hasNodes ? [node] : []),
    ];
    const button = `<button name="close" value="${escape(listing.code)}" aria-label="Close ${escape(code)}">Close</button>`;
    return `<tr>${cells.map((cell) => `<td><bdi>${escape(cell)}</bdi></td>`).join('')}<td><form>${button}</form></td></tr>`;
  });
  const head = [...headings, ...(hasNodes ? ['Node'] : []), 'Action'].map((text) => `<th>${text}</th>`).join('');
  return `<div class="scroll"><table><thead><tr>${head}</tr></thead><tbody>${rows.join('\n')}</tbody></table></div>`;
}

/** The page has plain forms and no script, and every link is relative. */
function page(body: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Holdline admin</title>
<style>${STYLE}</style>
<main>
${body}
</main>
</html>`;
}

function lossOf({ phase, wave }: RoomSummary['listing']): string {
  if (phase === 'won' || phase === 'lost') return 'The match has ended, so its result and its replay are kept.';
  if (phase === 'lobby')
    return 'The lobby and its seats are deleted, and its link stops working. This cannot be undone.';
  return `The battle, at wave ${Math.max(wave, 1)}, is deleted with its save and its replay. It gets no result, and nobody can continue it. This cannot be undone.`;
}

/** The page that asks for confirmation before a match is closed. */
export function closePage({ listing, connectedPlayers }: RoomSummary, formToken: string): string {
  const choices = `<button class="danger" name="code" value="${escape(listing.code)}">Close the match</button><a href="?">Keep it</a>`;
  return page(`<h1>Close ${escape(formatCode(listing.code))}?</h1>
<p>Its host is <bdi>${escape(listing.host)}</bdi>. Closing it disconnects ${counted(connectedPlayers, 'player', 'players')} and
${counted(listing.spectators, 'spectator', 'spectators')}.</p>
<p class="problem">${lossOf(listing)}</p>
${form(formToken, 'close', choices)}`);
}

export function adminPage(view: AdminView): string {
  const { matches, problems, done, formToken } = view;
  const players = matches.reduce((sum, match) => sum + match.connectedPlayers, 0);
  const spectators = matches.reduce((sum, match) => sum + match.listing.spectators, 0);
  const outcome = OUTCOMES.get(done);
  const announcement = `<input name="text" aria-label="Announcement" required maxlength="${MAX_CHAT_LENGTH}"
    value="The server restarts in a minute. Your match will be saved and will come back by itself."><button>Announce</button>`;
  return page(`<h1>Holdline admin</h1>
<p class="quiet">${counted(matches.length, 'match', 'matches')} · ${counted(players, 'player', 'players')} ·
${counted(spectators, 'spectator', 'spectators')} · <a href="?">Refresh</a></p>
${outcome ? `<p class="note" role="status">${outcome}</p>` : ''}
${problems.map((problem) => `<p class="problem" role="alert">${escape(problem)}</p>`).join('\n')}
<h2>Tell everyone</h2>
${form(formToken, 'announce', announcement)}
<h2>Live matches</h2>
${matches.length > 0 ? matchTable(view) : '<p class="quiet">Nobody is playing.</p>'}`);
}

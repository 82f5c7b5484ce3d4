import { formatCode } from '@holdline/shared/protocol/code';
import { MAX_NOTE_LENGTH } from '../../moderation/actions.ts';
import { OUTCOMES } from '../../moderation/outcomes.ts';
import { MAX_SANCTION_MINUTES, MIN_SANCTION_MINUTES } from '../../moderation/sanctions.ts';
import type { Target } from '../../moderation/subjects.ts';
import type { LiveMatchView, PersonView } from '../../moderation/views.ts';
import { markup, type Content, type Markup } from './markup.ts';
import { counted, form, isKnown, page, PERSON_ACTS, quoted, sanctionTags, type PersonAct } from './widgets.ts';

const DAY = 24 * 60;
const DURATIONS: [minutes: number, label: string][] = [
  [MIN_SANCTION_MINUTES, '10 minutes'],
  [60, '1 hour'],
  [DAY, '1 day'],
  [7 * DAY, '1 week'],
  [30 * DAY, '30 days'],
  [MAX_SANCTION_MINUTES, '1 year'],
];
const USUAL_MINUTES = { mute: 60, ban: DAY };

const EFFECTS: Record<PersonAct, string> = {
  mute: 'They can still play and watch, but cannot chat or change their name in any match.',
  kick: 'They are removed from the match, and kept out of that party. They can still join other matches.',
  ban: 'They are removed from every match, and can neither join, watch nor create one.',
};

const askingPage = (title: string, heading: Content, body: Content): string =>
  page(`${title} · Holdline admin`, markup`<main class="narrow"><h1>${heading}</h1>${body}</main>`);

const choices = (confirm: string, cancel = 'Cancel'): Markup =>
  markup`<div class="actions"><button class="danger">${confirm}</button><a class="button" href="?">${cancel}</a></div>`;

function lossOf({ phase, wave }: LiveMatchView): string {
  if (phase === 'won' || phase === 'lost') return 'The match has ended, so its result and its replay are kept.';
  if (phase === 'lobby')
    return 'The lobby and its seats are deleted, and its link stops working. This cannot be undone.';
  return `The battle, at wave ${Math.max(wave, 1)}, is deleted with its save and its replay. It gets no result, and nobody can continue it. This cannot be undone.`;
}

export function closePage(match: LiveMatchView, token: string): string {
  const { code, host, connectedPlayers, spectators } = match;
  return askingPage('Close a match', `Close ${formatCode(code)}?`, [
    markup`<p>${host && markup`Its host is ${quoted(host)}. `}Closing it disconnects ${counted(connectedPlayers, 'player')} and
${counted(spectators, 'spectator')}.</p><p class="problem">${lossOf(match)}</p>`,
    form(token, 'close', { code }, choices('Close the match', 'Keep it')),
  ]);
}

function addressChoice({ hasDevice, hasAddress, othersAtAddress }: PersonView): Content {
  if (!hasAddress)
    return markup`<p class="quiet">It covers their browser only. They have no address, as they play on the server's own machine or with its operator key.</p>`;
  const choice = hasDevice
    ? markup`<label class="check"><input type="checkbox" name="address" value="true"><span>Cover their address as well as their browser<br>
<span class="quiet">Without this, a private window gets them past it.</span></span></label>`
    : markup`<input type="hidden" name="address" value="true"><p>They have no browser id, so it covers their address.</p>`;
  const sharing =
    othersAtAddress > 0
      ? markup`<p class="warning">${counted(othersAtAddress, 'other person online shares', 'other people online share')} this address.
Covering it hits them too. It may be a household, a school, or your own proxy if <span class="code">--trust-proxy</span> is not set.</p>`
      : markup`<p class="quiet">Nobody else online has this address now.</p>`;
  return [choice, sharing];
}

function termsOf(act: 'mute' | 'ban', person: PersonView): Content {
  const options = DURATIONS.map(
    ([minutes, label]) =>
      markup`<option value="${minutes}"${minutes === USUAL_MINUTES[act] && markup` selected`}>${label}</option>`,
  );
  return [
    markup`<label class="field">For how long<select name="minutes">${options}</select></label>`,
    addressChoice(person),
    markup`<label class="field"><span>Note <span class="quiet">(optional; only operators see it)</span></span><input name="note" maxlength="${MAX_NOTE_LENGTH}" autocomplete="off"></label>`,
  ];
}

export function personPage(act: PersonAct, person: PersonView, target: Target, token: string): string {
  const label = PERSON_ACTS[act];
  const heading = markup`${label} ${quoted(person.name)}?${sanctionTags(person)}`;
  if (act !== 'kick' && !isKnown(person))
    return askingPage(
      label,
      heading,
      markup`<p class="problem">${OUTCOMES['no-identity'][1]}</p><p><a href="?">Back</a></p>`,
    );
  return askingPage(label, heading, [
    markup`<p>${EFFECTS[act]}</p>`,
    form(token, act, target, [act !== 'kick' && termsOf(act, person), choices(label)]),
  ]);
}

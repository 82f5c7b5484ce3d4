import { formatCode, normalizeCode } from '@holdline/shared/protocol/code';
import type { LiveMatchView, PersonView } from '../../moderation/views.ts';
import { markup, type Content, type Markup } from './markup.ts';
import { counted, personLinks, quoted, sanctionTags, section, tag } from './widgets.ts';

/** More would make a page of megabytes. The search finds the rest. */
const MAX_SHOWN = 50;
/** More spectators than this are folded away. */
const OPEN_SPECTATORS = 4;

const fold = (text: string): string => text.normalize('NFKC').toLowerCase();
const hasText = (text: string, find: string): boolean => fold(text).includes(fold(find));

function isFound({ code, team, packName, node, people }: LiveMatchView, find: string): boolean {
  const texts = [team, packName, node, ...people.map(({ name }) => name)];
  const typedCode = normalizeCode(find);
  return (typedCode !== '' && code.startsWith(typedCode)) || texts.some((text) => hasText(text, find));
}

function personRow(person: PersonView, { code }: LiveMatchView): Markup {
  const { id, name, role, seat, connected, isProgram, othersAtAddress } = person;
  const tags = [
    tag(role === 'player' ? `seat ${seat + 1}` : 'watching'),
    isProgram && tag('program'),
    !connected && tag('away'),
    othersAtAddress > 0 && tag(`shares an address with ${othersAtAddress}`),
    sanctionTags(person),
  ];
  return markup`<li class="row"><div>${quoted(name)}${tags}</div><div class="actions">${personLinks(person, { code, person: id })}</div></li>`;
}

function peopleOf(match: LiveMatchView, find: string): Content {
  const isCrowded = match.people.filter(({ role }) => role === 'spectator').length > OPEN_SPECTATORS;
  const isFolded = ({ role, name }: PersonView): boolean =>
    isCrowded && role === 'spectator' && !(find && hasText(name, find));
  const open = match.people.filter((person) => !isFolded(person)).map((person) => personRow(person, match));
  const folded = match.people.filter(isFolded).map((person) => personRow(person, match));
  const crowd = markup`<li><details><summary>${counted(folded.length, 'spectator')}</summary><ul class="list">${folded}</ul></details></li>`;
  return match.people.length > 0 && markup`<ul class="list">${open}${folded.length > 0 && crowd}</ul>`;
}

function matchCard(match: LiveMatchView, find: string): Markup {
  const { code, phase, wave, team, host, node, delay } = match;
  const tags = [
    tag(
      phase === 'running' || phase === 'paused' ? `${phase}, wave ${Math.max(wave, 1)}` : phase,
      phase === 'running' ? 'good' : '',
    ),
    tag(match.botsOnly && match.players > 0 ? 'bots' : match.isPublic ? 'public' : 'private'),
    match.guarded && tag(delay > 0 ? `guarded, ${delay} s delay` : 'guarded'),
    team && tag(markup`team ${quoted(team)}`),
  ];
  const facts = [
    markup`level ${match.level}, ${match.mode}, ${match.difficulty}`,
    `${match.connectedPlayers} of ${counted(match.players, 'player')} online`,
    counted(match.spectators, 'spectator'),
    host && markup`host ${quoted(host)}`,
    node && markup`on ${quoted(node)}`,
  ];
  return markup`<article class="card"><div class="row">
<div><h3><span class="code">${formatCode(code)}</span>${tags}</h3>
<div class="quiet">${quoted(match.packName)}${facts.map((fact) => fact && markup` · ${fact}`)}</div></div>
<form action="?"><button name="close" value="${code}" aria-label="Close ${formatCode(code)}">Close</button></form>
</div>${peopleOf(match, find)}</article>`;
}

export function matchesSection(matches: LiveMatchView[], typed: string): Markup {
  const find = typed.trim();
  const found = matches.filter((match) => isFound(match, find)).sort((a, b) => b.people.length - a.people.length);
  const search = markup`<form class="inline" role="search" action="?#matches"><input type="search" name="find" value="${find}"
aria-label="Find a name or a code" placeholder="Name or code"><button>Find</button></form>`;
  const body = [
    matches.length === 0 && markup`<p class="card quiet">Nobody is playing.</p>`,
    matches.length > 0 &&
      find &&
      markup`<p class="quiet">Found ${found.length} of ${counted(matches.length, 'match', 'matches')}. <a href="?#matches">Show all</a></p>`,
    found.length > MAX_SHOWN &&
      markup`<p class="quiet">These are the ${MAX_SHOWN} fullest of ${found.length}. Find the others by a name or a code.</p>`,
    found.slice(0, MAX_SHOWN).map((match) => matchCard(match, find)),
  ];
  return section('matches', 'Live matches', body, matches.length > 0 && search);
}

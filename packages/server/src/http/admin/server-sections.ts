import { MAX_CHAT_LENGTH } from '@holdline/shared/protocol/constants';
import { ALL_NODES } from '../../moderation/actions.ts';
import type { NodeView, StateView } from '../../moderation/views.ts';
import { markup, type Content, type Markup } from './markup.ts';
import { counted, form, quoted, section, tag } from './widgets.ts';

export function brokenPacksSection({ brokenPacks }: StateView): Content {
  const rows = brokenPacks.map(
    ({ id, errors }) => markup`<li><b>${quoted(id)}</b><pre>${quoted(errors.join('\n'))}</pre></li>`,
  );
  return (
    rows.length > 0 && section('packs', 'Broken packs', markup`<div class="card"><ul class="list">${rows}</ul></div>`)
  );
}

export function announceSection(token: string): Markup {
  const fields = markup`<textarea name="text" aria-label="Announcement" required maxlength="${MAX_CHAT_LENGTH}">
The server restarts in a minute. Your match will be saved and will come back by itself.</textarea><button class="primary">Announce</button>`;
  return section(
    'announce',
    'Tell everyone',
    markup`<div class="card inline">${form(token, 'announce', {}, fields)}</div>`,
  );
}

/** The form always names its node, because a proxy may send it to another than the one that made the page. */
function drainForm(token: string, node: string, draining: boolean, label: string, fullLabel = label): Markup {
  const button = markup`<button aria-label="${fullLabel}">${label}</button>`;
  return form(token, 'drain', { node, draining: String(draining) }, button);
}

function nodeRow({ name, answers, draining, matchesLeft }: NodeView, token: string): Markup {
  const label = draining ? 'Stop draining' : 'Drain';
  const status = draining ? tag('draining', 'warn') : tag('takes new matches', 'good');
  return markup`<li class="row"><div><b>${name ? quoted(name) : 'This server'}</b>${answers ? status : tag('does not answer', 'bad')}
${answers && markup`<div class="quiet">${counted(matchesLeft, 'match', 'matches')} ${draining ? 'left' : 'in play'}</div>`}</div>
${drainForm(token, name || ALL_NODES, !draining, label, `${label} ${name}`.trim())}</li>`;
}

export function drainSection({ nodes, draining }: StateView, token: string): Markup {
  const forAll = markup`<div class="actions">${!draining && drainForm(token, ALL_NODES, true, 'Drain all')}
${nodes.some((node) => node.draining) && drainForm(token, ALL_NODES, false, 'Stop draining all')}</div>`;
  const body = markup`<p class="quiet">A drain refuses new matches and lets live ones end. It lasts until you stop it or the process ends.</p>
<div class="card"><ul class="list">${nodes.map((node) => nodeRow(node, token))}</ul></div>`;
  return section('drain', 'Drain', body, nodes.length > 1 && forAll);
}

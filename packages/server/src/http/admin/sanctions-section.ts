import type { SanctionView } from '../../moderation/views.ts';
import { markup, type Markup } from './markup.ts';
import { clockOf, form, quoted, section, spanTo, tag } from './widgets.ts';

function sanctionRow(sanction: SanctionView, token: string): Markup {
  const { id, kind, name, note, coversDevice, coversAddress, expiresAt } = sanction;
  const covered = [coversDevice && 'browser', coversAddress && 'address'].filter(Boolean).join(' and ');
  return markup`<li class="row"><div><b>${quoted(name)}</b>${tag(kind, kind === 'ban' ? 'bad' : 'warn')}${tag(covered)}
<div class="quiet">${spanTo(expiresAt)} left, until <time datetime="${expiresAt}">${clockOf(expiresAt)}</time></div>
${note && markup`<div>${quoted(note)}</div>`}</div>
${form(token, 'lift', { id }, markup`<button aria-label="Lift the ${kind} on ${name}">Lift</button>`)}</li>`;
}

export function sanctionsSection(sanctions: SanctionView[], token: string): Markup {
  const body =
    sanctions.length > 0
      ? markup`<div class="card"><ul class="list">${sanctions.map((sanction) => sanctionRow(sanction, token))}</ul></div>`
      : markup`<p class="card quiet">Nobody is muted or banned.</p>`;
  return section('sanctions', 'Sanctions in force', body);
}

import type { ActionName } from '../../moderation/actions.ts';
import type { Target } from '../../moderation/subjects.ts';
import { timeSpan } from '../../moderation/time-span.ts';
import type { PersonView } from '../../moderation/views.ts';
import { markup, type Content, type Markup } from './markup.ts';
import { STYLE } from './style.ts';

export const PERSON_ACTS = { mute: 'Mute', kick: 'Kick', ban: 'Ban' };
export type PersonAct = keyof typeof PERSON_ACTS;

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

/** Somebody else's text, which may not turn the text around it from right to left. */
export const quoted = (text: string): Markup => markup`<bdi>${text}</bdi>`;

export const tag = (text: Content, tone: '' | 'good' | 'warn' | 'bad' = ''): Markup =>
  markup` <span class="tag ${tone}">${text}</span>`;

export const clockOf = (time: string): string => `${time.slice(0, 10)} ${time.slice(11, 16)} UTC`;
export const spanTo = (time: string): string => timeSpan(Math.abs(Date.parse(time) - Date.now()));

export function page(title: string, body: Content): string {
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${STYLE}</style>
${body}
</html>`.html;
}

export function section(id: string, title: string, body: Content, aside?: Content): Markup {
  return markup`<section id="${id}" aria-labelledby="${id}-title">
<div class="row"><h2 id="${id}-title">${title}</h2>${aside}</div>
${body}
</section>`;
}

/** Its action drops the page's fragment, so that the answer opens at the top, where it says what was done. */
export function form(token: string, action: ActionName, hidden: Record<string, string>, body: Content): Markup {
  const inputs = Object.entries({ token, action, ...hidden }).map(
    ([name, value]) => markup`<input type="hidden" name="${name}" value="${value}">`,
  );
  return markup`<form method="post" action="?">${inputs}${body}</form>`;
}

export function sanctionTags({ mutedUntil, bannedUntil }: PersonView): Content {
  return [
    mutedUntil && tag(`muted for ${spanTo(mutedUntil)}`, 'warn'),
    bannedUntil && tag(`banned for ${spanTo(bannedUntil)}`, 'bad'),
  ];
}

export const isKnown = ({ hasDevice, hasAddress }: PersonView): boolean => hasDevice || hasAddress;

/** Each leads to a page that asks first. */
export function personLinks(person: PersonView, target: Target, canKick = true): Content {
  const acts = (['mute', 'kick', 'ban'] as const).filter((act) => (act === 'kick' ? canKick : isKnown(person)));
  const links = acts.map((act) => {
    const [label, query] = [PERSON_ACTS[act], new URLSearchParams({ act, ...target }).toString()];
    return markup`<a class="button ${act}" href="?${query}" aria-label="${label} ${person.name}">${label}</a>`;
  });
  return [!isKnown(person) && markup`<span class="quiet">No browser id or address: can only be kicked</span>`, links];
}

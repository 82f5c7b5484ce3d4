import { formatCode } from '@holdline/shared/protocol/code';
import type { ReportView } from '../../moderation/views.ts';
import { markup, type Content, type Markup } from './markup.ts';
import { clockOf, counted, form, personLinks, quoted, sanctionTags, section, spanTo, tag } from './widgets.ts';

/** Lines before these are folded away. */
const OPEN_LINES = 8;

/** The subject's lines say so in words too, since anybody can take a name like theirs. */
function chatLine({ channel, name, text, isSubject }: ReportView['chat'][number]): Markup {
  const tags = [isSubject && tag('reported', 'bad'), channel === 'spectators' && tag('watching')];
  return markup`<li class="${isSubject && 'subject'}"><b>${quoted(name)}</b>${tags} ${quoted(text)}</li>`;
}

function chatOf({ chat, createdAt }: ReportView): Content {
  if (chat.length === 0) return markup`<p class="quiet">Nothing was said in the chat.</p>`;
  const before = chat.filter(({ isLater }) => !isLater).map(chatLine);
  const later = chat.filter(({ isLater }) => isLater).map(chatLine);
  const folded = before.splice(0, before.length - OPEN_LINES);
  return markup`<div class="chat">
${folded.length > 0 && markup`<details><summary>${counted(folded.length, 'earlier line')}</summary><ol>${folded}</ol></details>`}
<ol>${before}<li class="moment">Report made at ${createdAt.slice(11, 16)} UTC</li>${later}</ol></div>`;
}

function reportCard(report: ReportView, token: string): Markup {
  const { id, code, createdAt, text, reporter, subject } = report;
  const dismiss = markup`<button aria-label="Dismiss the report on ${subject.name}">Dismiss</button>`;
  return markup`<article class="card">
<h3>${quoted(subject.name)}${subject.connected ? tag('online', 'good') : tag('offline')}${sanctionTags(subject)}</h3>
<div class="quiet">Reported by ${quoted(reporter.name)} in <span class="code">${formatCode(code)}</span>,
<time datetime="${createdAt}" title="${clockOf(createdAt)}">${spanTo(createdAt)} ago</time></div>
${text && markup`<blockquote>${quoted(text)}</blockquote>`}
${chatOf(report)}
<div class="actions">${personLinks(subject, { report: id }, subject.connected)}${form(token, 'dismiss', { id }, dismiss)}</div>
</article>`;
}

export function reportsSection(reports: ReportView[], token: string): Markup {
  const cards = reports.map((report) => reportCard(report, token));
  return section('reports', 'Reports', cards.length > 0 ? cards : markup`<p class="card quiet">No report is open.</p>`);
}

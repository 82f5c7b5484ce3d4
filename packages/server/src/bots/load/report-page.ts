import type { LoadReport } from './report.ts';
import { plot } from './report-plot.ts';
import { headlinesOf, tablesOf, verdictOf } from './report-tables.ts';

const STYLE = `
:root { color-scheme: light dark; --page: #f4f2ec; --card: #fff; --ink: #23201a; --faint: #6b665c; --rule: #e2ded4;
  --first: #1f6fb2; --second: #c2571a; --good: #2c7a3f; --bad: #b3261e }
@media (prefers-color-scheme: dark) { :root { --page: #191815; --card: #25231f; --ink: #eeebe3; --faint: #a9a396;
  --rule: #3a3731; --first: #6db3ee; --second: #f09a5f; --good: #79c98c; --bad: #f28b82 } }
body { max-width: 70rem; margin: 0 auto; padding: 1.5rem; background: var(--page); color: var(--ink);
  font: 15px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums }
h1 { margin: 0; font-size: 1.6rem }
header p, dt, th, text { color: var(--faint); fill: var(--faint) }
header p { margin: 0 0 1rem; overflow-wrap: anywhere }
.verdict, dl div, figure, .table { margin: 0; padding: .8rem 1rem; border-radius: .5rem; background: var(--card) }
.verdict { border-left: .35rem solid var(--bad) } .verdict.ok { border-color: var(--good) } .verdict p { margin: .3rem 0 0 }
dl, section { display: grid; gap: .75rem; margin: .75rem 0; align-items: start }
dl { grid-template-columns: repeat(auto-fit, minmax(min(12rem, 45%), 1fr)) } dd { margin: 0; font-size: 1.4rem; font-weight: 600 }
section { grid-template-columns: repeat(auto-fill, minmax(min(28rem, 100%), 1fr)) }
figcaption { display: flex; gap: 1rem } figcaption b { flex: 1 }
figcaption span::before { content: ''; display: inline-block; width: 1.2rem; margin-right: .3rem; vertical-align: middle;
  border-top: 2px solid }
.series0 { color: var(--first) } .series1 { color: var(--second); stroke-dasharray: 5 3 } span.series1::before { border-top-style: dashed }
polyline { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round } .rule { stroke: var(--rule) } text { font-size: 12px }
table { width: 100%; border-collapse: collapse } td { border-top: 1px solid var(--rule) }
th, td { padding: .3rem; text-align: right } :is(th, td):first-child { text-align: left; overflow-wrap: anywhere }`;

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function table(rows: string[][]): string {
  const lines = rows.map((row, index) => {
    const tag = index === 0 ? 'th' : 'td';
    return `<tr>${row.map((cell) => `<${tag}>${escaped(cell)}</${tag}>`).join('')}</tr>`;
  });
  return `<div class="table"><table>${lines.join('')}</table></div>`;
}

function plots({ timeline }: LoadReport): string[] {
  return [
    plot('Request latency, ms', timeline, [
      { label: 'p99', valueOf: (row) => row.latencyP99Ms },
      { label: 'p50', valueOf: (row) => row.latencyP50Ms },
    ]),
    plot('Load', timeline, [
      { label: 'clients', valueOf: (row) => row.clients },
      { label: 'rooms', valueOf: (row) => row.rooms },
    ]),
    plot('Bytes a second per client', timeline, [{ label: 'mean', valueOf: (each) => each.bytesPerClientPerSecond }]),
    plot('Patch delay, ms', timeline, [{ label: 'p99', valueOf: (row) => row.patchDelayP99Ms }]),
    plot('Generator busy, %', timeline, [{ label: 'busiest worker', valueOf: (each) => 100 * each.generatorBusy }]),
    plot('Errors a second', timeline, [{ label: 'all kinds', valueOf: (row) => row.errors }]),
  ];
}

/** One page with no script, which loads nothing else. */
export function reportPage(report: LoadReport): string {
  const headlines = headlinesOf(report).map(([label, value]) => `<div><dt>${label}</dt><dd>${value}</dd></div>`);
  const notes = report.notes.map((note) => `<p>${escaped(note)}</p>`);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Holdline load test</title>
<style>${STYLE}</style>
<header><h1>Holdline load test</h1><p>${escaped(report.url)} · ${report.seconds} s</p></header>
<main>
<div class="verdict${report.ok ? ' ok' : ''}"><b>${escaped(verdictOf(report))}</b>${notes.join('')}</div>
<dl>${headlines.join('')}</dl>
<section>${plots(report).join('\n')}</section>
<section>${tablesOf(report).map(table).join('\n')}</section>
</main>
</html>
`;
}

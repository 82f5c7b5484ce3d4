import { isOutcome, OUTCOMES } from '../../moderation/outcomes.ts';
import type { LiveMatchView, ReportView, SanctionView, StateView } from '../../moderation/views.ts';
import { markup, type Content, type Markup } from './markup.ts';
import { matchesSection } from './matches-section.ts';
import { reportsSection } from './reports-section.ts';
import { sanctionsSection } from './sanctions-section.ts';
import { announceSection, brokenPacksSection, drainSection } from './server-sections.ts';
import { counted, page, tag } from './widgets.ts';

export interface MainView {
  state: StateView;
  matches: LiveMatchView[];
  reports: ReportView[];
  sanctions: SanctionView[];
  /** The outcome of the last form. */
  done: string;
  /** What to look for among the matches. */
  find: string;
  token: string;
}

function header({ problems, nodes }: StateView): Markup {
  const isDraining = nodes.some(({ draining }) => draining);
  const health =
    problems.length > 0 ? tag(counted(problems.length, 'problem'), 'bad') : !isDraining && tag('healthy', 'good');
  return markup`<header><div class="row"><h1>Holdline admin${health}${isDraining && tag('draining', 'warn')}</h1>
<nav><a href="#reports">Reports</a><a href="#matches">Matches</a><a href="#sanctions">Sanctions</a><a href="#drain">Drain</a><a href="?">Refresh</a></nav>
</div></header>`;
}

function notices({ state, done }: MainView): Content {
  const [status, message] = isOutcome(done) ? OUTCOMES[done] : [];
  const draining = state.nodes.filter((node) => node.draining);
  const left = draining.reduce((sum, { matchesLeft }) => sum + matchesLeft, 0);
  const where = state.draining
    ? ', so no new match can start'
    : ` on ${draining.length} of ${state.nodes.length} nodes`;
  return [
    message && markup`<p class="${status === 200 ? 'note' : 'warning'}" role="status">${message}</p>`,
    state.problems.map((problem) => markup`<p class="problem" role="alert">${problem}</p>`),
    draining.length > 0 &&
      markup`<p class="warning"><a href="#drain">Draining</a>${where}: ${counted(left, 'match', 'matches')} left.</p>`,
  ];
}

function figures(state: StateView): Markup {
  const figure = (section: string, label: string, count: number, isWaiting = false): Markup =>
    markup`<a class="card ${isWaiting && 'waiting'}" href="#${section}"><b>${count}</b>${label}</a>`;
  return markup`<div class="figures">${[
    figure('matches', 'Matches', state.matches),
    figure('matches', 'Players', state.players),
    figure('matches', 'Spectators', state.spectators),
    figure('reports', 'Reports', state.openReports, state.openReports > 0),
    figure('sanctions', 'Sanctions', state.sanctions),
    state.brokenPacks.length > 0 && figure('packs', 'Broken packs', state.brokenPacks.length, true),
  ]}</div>`;
}

export function mainPage(view: MainView): string {
  const { state, token } = view;
  const body = [
    notices(view),
    figures(state),
    announceSection(token),
    brokenPacksSection(state),
    reportsSection(view.reports, token),
    matchesSection(view.matches, view.find),
    sanctionsSection(view.sanctions, token),
    drainSection(state, token),
  ];
  const waiting = state.openReports > 0 ? `(${state.openReports}) ` : '';
  return page(`${waiting}Holdline admin`, markup`${header(state)}<main>${body}</main>`);
}

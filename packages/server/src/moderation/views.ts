import { NO_SEAT } from '@holdline/shared/protocol/constants';
import type { MatchListing } from '@holdline/shared/protocol/http';
import { sum } from '@holdline/shared/rules/numbers';
import type { Person } from '../match/people.ts';
import type { NodeStatus, OnlinePerson } from './nodes.ts';
import type { Operator } from './operator.ts';
import type { Sanction, SanctionKind } from './sanctions.ts';
import { addressSharing, isSamePerson } from './subjects.ts';

// What the operator is shown. No view has a hash, and times are ISO 8601 in UTC.

export interface PersonView {
  id: string;
  name: string;
  role: 'player' | 'spectator';
  seat: number;
  connected: boolean;
  isProgram: boolean;
  /** What a mute or a ban could know them by. */
  hasDevice: boolean;
  hasAddress: boolean;
  /** How many other people online have their address. */
  othersAtAddress: number;
  mutedUntil: string | null;
  bannedUntil: string | null;
}

export interface LiveMatchView extends MatchListing {
  node: string;
  isPublic: boolean;
  botsOnly: boolean;
  connectedPlayers: number;
  /** Empty unless it is a tournament's. */
  team: string;
  people: PersonView[];
}

export interface ReportView {
  id: string;
  code: string;
  createdAt: string;
  expiresAt: string;
  text: string;
  reporter: { id: string; name: string };
  subject: PersonView;
  chat: { channel: string; name: string; text: string; isSubject: boolean; isLater: boolean }[];
}

export interface SanctionView {
  id: string;
  kind: SanctionKind;
  name: string;
  note: string;
  coversDevice: boolean;
  coversAddress: boolean;
  createdAt: string;
  expiresAt: string;
}

export interface NodeView extends NodeStatus {
  name: string;
  isThisNode: boolean;
  answers: boolean;
}

export interface StateView {
  /** Whether every node is. */
  draining: boolean;
  /** Null if a node does not answer, so that a script which waits for 0 goes on waiting. */
  matchesLeft: number | null;
  matches: number;
  players: number;
  spectators: number;
  openReports: number;
  sanctions: number;
  problems: string[];
  brokenPacks: { id: string; errors: string[] }[];
  nodes: NodeView[];
}

const timeOf = (ms: number): string => new Date(ms).toISOString();
const newestFirst = (a: { createdAt: number }, b: { createdAt: number }): number => b.createdAt - a.createdAt;

/** Gives a function that describes a person, given who is online. */
export function personViewer({ sanctions }: Operator, online: OnlinePerson[]): (person: Person) => PersonView {
  const othersAtAddressOf = addressSharing(online);
  return (person) => {
    const { id, name, seat, connected, isProgram, identity } = person;
    const until = (kind: SanctionKind): string | null => {
      const sanction = sanctions.against(identity, kind);
      return sanction ? timeOf(sanction.expiresAt) : null;
    };
    return {
      ...{ id, name, role: seat === NO_SEAT ? 'spectator' : 'player', seat, connected, isProgram },
      hasDevice: identity.device !== '',
      hasAddress: identity.address !== '',
      othersAtAddress: othersAtAddressOf(person),
      mutedUntil: until('mute'),
      bannedUntil: until('ban'),
    };
  };
}

export async function matchViews(operator: Operator, online: OnlinePerson[]): Promise<LiveMatchView[]> {
  const viewOf = personViewer(operator, online);
  const byCode = new Map<string, PersonView[]>();
  for (const person of online) byCode.set(person.code, [...(byCode.get(person.code) ?? []), viewOf(person)]);
  return (await operator.directory.summaries()).map(
    ({ listing, node, isPublic, botsOnly, connectedPlayers, progress }) => ({
      ...{ ...listing, node, isPublic, botsOnly, connectedPlayers },
      team: progress?.team ?? '',
      people: byCode.get(listing.code) ?? [],
    }),
  );
}

export function reportViews(operator: Operator, online: OnlinePerson[]): ReportView[] {
  const viewOf = personViewer(operator, online);
  return operator.reports
    .all()
    .sort(newestFirst)
    .map(({ id, code, createdAt, expiresAt, text, reporter, subject, chat }) => ({
      ...{ id, code, createdAt: timeOf(createdAt), expiresAt: timeOf(expiresAt), text },
      reporter: { id: reporter.id, name: reporter.name },
      subject: viewOf({
        ...subject,
        connected: online.some((person) => person.connected && isSamePerson(person, subject)),
      }),
      chat: chat.map(({ sender, ...line }) => ({ ...line, isSubject: sender === subject.id })),
    }));
}

export function sanctionView({ id, kind, name, note, identity, createdAt, expiresAt }: Sanction): SanctionView {
  return {
    ...{ id, kind, name, note, coversDevice: identity.device !== '', coversAddress: identity.address !== '' },
    ...{ createdAt: timeOf(createdAt), expiresAt: timeOf(expiresAt) },
  };
}

export function sanctionViews({ sanctions }: Operator): SanctionView[] {
  return sanctions.all().sort(newestFirst).map(sanctionView);
}

async function nodeViews({ nodes }: Operator): Promise<NodeView[]> {
  const silent = { draining: false, matchesLeft: 0, problems: ['It does not answer.'] };
  return Promise.all(
    (await nodes.list()).map(async (node) => {
      const status = await nodes.ask(node, 'status');
      return { name: node.name, isThisNode: node.isThisNode, answers: status !== null, ...(status ?? silent) };
    }),
  );
}

export async function stateView(operator: Operator): Promise<StateView> {
  const { directory, sanctions, reports, packs } = operator;
  const [nodes, matches] = await Promise.all([nodeViews(operator), directory.summaries()]);
  const storeProblem = sanctions.problem ?? reports.problem;
  return {
    draining: nodes.every(({ draining }) => draining),
    matchesLeft: nodes.every(({ answers }) => answers) ? sum(nodes.map(({ matchesLeft }) => matchesLeft)) : null,
    matches: matches.length,
    players: sum(matches.map(({ connectedPlayers }) => connectedPlayers)),
    spectators: sum(matches.map(({ listing }) => listing.spectators)),
    openReports: reports.all().length,
    sanctions: sanctions.all().length,
    problems: [
      ...nodes.flatMap(({ name, problems }) => problems.map((text) => (nodes.length > 1 ? `${name}: ${text}` : text))),
      ...(storeProblem === null ? [] : [`Sanctions and reports are not being saved: ${storeProblem}`]),
    ],
    brokenPacks: packs.problems(),
    nodes,
  };
}

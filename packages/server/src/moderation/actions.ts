import { z } from 'zod';
import { normalizeCode } from '@holdline/shared/protocol/code';
import { MAX_CHAT_LENGTH } from '@holdline/shared/protocol/constants';
import { sanitizeText } from '../match/text.ts';
import type { Operator } from './operator.ts';
import type { Outcome } from './outcomes.ts';
import { MAX_SANCTION_MINUTES, MIN_SANCTION_MINUTES, type SanctionKind } from './sanctions.ts';
import { findSubject, isSamePerson, type Target } from './subjects.ts';
import { sanctionView, type SanctionView } from './views.ts';

export const MAX_NOTE_LENGTH = 200;
export const ALL_NODES = '*';

export interface ActionResult {
  outcome: Outcome;
  /** What was wrong with the input. */
  detail?: string;
  sanction?: SanctionView;
}

type Action = (operator: Operator, input: unknown) => Promise<ActionResult>;

const id = z.string().min(1).max(200);
const code = z.string().max(20).transform(normalizeCode);
const line = (limit: number): z.ZodType<string> => z.string().transform(sanitizeText).pipe(z.string().max(limit));
const targetFields = { code: code.optional(), person: id.optional(), report: id.optional() };
const sanctionFields = {
  ...targetFields,
  minutes: z.int().min(MIN_SANCTION_MINUTES).max(MAX_SANCTION_MINUTES),
  address: z.boolean().default(false),
  note: line(MAX_NOTE_LENGTH).default(''),
};

const NO_TARGET: ActionResult = { outcome: 'invalid', detail: 'Give either "report", or "code" and "person".' };

export function targetOf({ code, person, report }: Partial<Record<keyof typeof targetFields, string>>): Target | null {
  if (report) return code || person ? null : { report };
  return code && person ? { code, person } : null;
}

export const missing = (target: Target): Outcome => ('report' in target ? 'report-gone' : 'person-gone');

/** An unknown field is refused, so that a misspelt one can't make a ban narrower than was meant. */
function action<Shape extends z.ZodRawShape>(
  shape: Shape,
  run: (operator: Operator, input: z.output<z.ZodObject<Shape>>) => Promise<Outcome | ActionResult>,
): Action {
  const schema = z.strictObject(shape);
  return async (operator, input) => {
    const { data, error } = schema.safeParse(input);
    if (error) {
      const faults = error.issues.map(({ path, message }) => [...path, message].join(': '));
      return { outcome: 'invalid', detail: faults.join('; ') };
    }
    const result = await run(operator, data);
    return typeof result === 'string' ? { outcome: result } : result;
  };
}

function imposing(kind: SanctionKind, outcome: Outcome): Action {
  return action(sanctionFields, async (operator, { minutes, address, note, ...fields }) => {
    const target = targetOf(fields);
    if (!target) return NO_TARGET;
    const subject = await findSubject(operator, target);
    if (!subject) return missing(target);
    const { name } = subject;
    const identity = { device: subject.identity.device, address: address ? subject.identity.address : '' };
    if (!identity.device && !identity.address) return subject.identity.address ? 'needs-address' : 'no-identity';

    const { sanction, isSaved } = await operator.sanctions.impose({ kind, name, identity, note, minutes });
    const view = sanctionView(sanction);
    operator.metrics.sanctions.inc({ kind });
    operator.log.info({ subject: name, minutes, coversAddress: view.coversAddress }, `The admin ${outcome} somebody`);
    return { outcome: isSaved ? outcome : 'unsaved', sanction: view };
  });
}

/** All that the operator can do. */
export const ACTIONS = {
  announce: action({ text: line(MAX_CHAT_LENGTH).pipe(z.string().min(1)) }, async (operator, { text }) => {
    operator.directory.announce(text);
    operator.log.info('The admin made an announcement');
    return operator.cluster?.isReachable === false ? 'announced-here' : 'announced';
  }),

  close: action({ code }, async ({ directory, log }, { code }) => {
    if (!(await directory.summaries()).some(({ listing }) => listing.code === code)) return 'gone';
    await directory.close(code, 'closed_by_admin');
    log.info({ match: code }, 'The admin closed a match');
    return 'closed';
  }),

  kick: action(targetFields, async (operator, fields) => {
    const target = targetOf(fields);
    if (!target) return NO_TARGET;
    const subject = await findSubject(operator, target);
    if (!subject) return missing(target);
    // A report's subject may have gone on to a rematch or to another match.
    const places =
      'report' in target
        ? (await operator.nodes.people()).filter((person) => isSamePerson(person, subject))
        : [{ ...subject, code: target.code }];
    let outcome: Outcome = 'person-gone';
    for (const { code, id, name } of places) {
      if (!(await operator.directory.expel(code, id))) continue;
      outcome = 'kicked';
      operator.metrics.sanctions.inc({ kind: 'kick' });
      operator.log.info({ match: code, subject: name }, 'The admin kicked somebody');
    }
    return outcome;
  }),

  mute: imposing('mute', 'muted'),
  ban: imposing('ban', 'banned'),

  lift: action({ id }, async ({ sanctions, log }, { id }) => {
    const sanction = sanctions.get(id);
    if (!sanction) return 'sanction-gone';
    log.info({ subject: sanction.name, kind: sanction.kind }, 'The admin lifted a sanction');
    return (await sanctions.end(sanction)) ? 'lifted' : 'unsaved';
  }),

  dismiss: action({ id }, async ({ reports, log }, { id }) => {
    const report = reports.get(id);
    if (!report) return 'report-gone';
    log.info({ match: report.code, subject: report.subject.name }, 'The admin dismissed a report');
    return (await reports.end(report)) ? 'dismissed' : 'unsaved';
  }),

  drain: action({ node: id.optional(), draining: z.boolean().default(true) }, async ({ nodes }, { node, draining }) => {
    const chosen = (await nodes.list()).filter(({ name, isThisNode }) =>
      node === undefined ? isThisNode : node === ALL_NODES || node === name,
    );
    if (chosen.length === 0) return 'unknown-node';
    const answers = await Promise.all(chosen.map((each) => nodes.ask(each, 'drain', draining)));
    if (answers.includes(null)) return 'node-silent';
    return draining ? 'draining' : 'undrained';
  }),
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;

export const isActionName = (name: unknown): name is ActionName =>
  typeof name === 'string' && Object.hasOwn(ACTIONS, name);

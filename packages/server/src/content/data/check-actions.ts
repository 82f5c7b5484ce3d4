import type { Ability } from '@holdline/shared/content/abilities';
import { lookup, type Blueprint, type Pack } from '@holdline/shared/content/pack';
import { abilityStep } from '@holdline/shared/content/released-keys';
import type { Step } from '@holdline/shared/content/steps';
import { ActionTag, HeroTag } from '@holdline/shared/rules/tags';
import { quote, type Report } from '../reading/report.ts';
import type { DataReader } from './data-reader.ts';
import { TABLES, type TableName } from './files.ts';

// The checks of actions that need more than one file.

type Content = Pick<Pack, TableName>;
type Side = 'classes' | 'enemies';

/** Released packs may have taken these two, and keep them. */
const YIELDED_TAGS: readonly string[] = [ActionTag.Promote, ActionTag.Priority];

function reportFor(data: DataReader, table: TableName, id: string): Report {
  // A boon's action is written in the boon.
  return data.file(TABLES[data.has(table, id) ? table : 'boons'].file).report.at(id);
}

function checkTagsDiffer(content: Content, data: DataReader): void {
  const reserved = Object.values(ActionTag).filter((tag) => !YIELDED_TAGS.includes(tag));
  const owners = new Map<string, string>(reserved.map((tag) => [tag, 'the game']));
  const givers = [content.classes, content.heroes, content.statuses, content.skills].flatMap(
    Object.values<{ actions: string[] }>,
  );
  const unitActions = new Set(givers.flatMap(({ actions }) => actions));
  for (const name of ['powers', 'enemyActions'] as const) {
    for (const { id, tag } of Object.values(content[name])) {
      const report = reportFor(data, name, id);
      const owner = owners.get(tag);
      if (owner) report.error(`its tag ${tag} already belongs to ${owner}. Choose another id.`);
      else owners.set(tag, `the ${TABLES[name].noun} ${quote(id)}`);
      if (YIELDED_TAGS.includes(tag) && (name === 'powers' || unitActions.has(id)))
        report.warn(`it takes the tag ${tag}, so players lose that command. Choose another id.`);
      if (tag !== HeroTag.Move || Object.keys(content.heroes).length === 0) continue;
      if (name === 'powers')
        report.warn(`it takes the tag ${tag}, so players can't move their heroes. Choose another id.`);
      else if (unitActions.has(id))
        report.warn(`heroes move by the tag ${tag}, so they can't have this action. Choose another id.`);
    }
  }
}

/** The steps of `do`, without the one that the released keys may have put in front. */
function writtenSteps(ability: Ability): Step[] {
  return ability.steps.slice(abilityStep(ability).verbs.length > 0 ? 1 : 0);
}

/** `user` names whoever runs the steps. */
function checkSide(steps: Step[], side: Side, user: string, data: DataReader, report: Report): void {
  for (const [index, { verbs }] of steps.entries()) {
    for (const verb of verbs) {
      const where = report.at('do', index, verb.kind);
      const otherSide = side === 'classes' ? 'enemies' : 'classes';
      if (verb.kind === 'summon' && !data.has(side, verb.figure) && data.has(otherSide, verb.figure))
        where.error(`${user} can summon only from ${TABLES[side].file}, and ${quote(verb.figure)} is not there.`);
      if ((verb.kind === 'credits' || verb.kind === 'rage') && side === 'enemies')
        where.warn(`${user} has no player, so it pays nobody. For credits, give the enemy a "bounty".`);
    }
  }
}

export function checkActions(content: Content, data: DataReader): void {
  checkTagsDiffer(content, data);
  for (const table of ['classes', 'heroes', 'enemies'] as const) {
    const side = table === 'enemies' ? table : 'classes';
    const firstUsers = new Map<Ability, string>();
    for (const { id, actions } of Object.values<Blueprint>(content[table]))
      for (const action of actions.flatMap((name) => lookup(content.enemyActions, name) ?? []))
        if (!firstUsers.has(action)) firstUsers.set(action, `the ${TABLES[table].noun} ${quote(id)}`);
    for (const [action, user] of firstUsers)
      checkSide(writtenSteps(action), side, user, data, reportFor(data, 'enemyActions', action.id));
  }
  const enemyActions = new Set(Object.values(content.enemies).flatMap(({ actions }) => actions));
  for (const id of enemyActions)
    if (lookup(content.enemyActions, id)?.targets === 'own_units')
      reportFor(data, 'enemyActions', id).at('targets').warn('an enemy owns no units. Use "self" or "allies".');
  for (const { id, carriers } of Object.values(content.boons)) {
    const [steps, side] = [
      lookup(content.enemyActions, id)?.steps ?? [],
      carriers?.who === 'foes' ? 'enemies' : 'classes',
    ] as const;
    checkSide(steps, side, `its carrier`, data, reportFor(data, 'boons', id));
  }
  for (const { id, steps } of Object.values(content.skills))
    checkSide(steps, 'classes', 'a skill', data, reportFor(data, 'skills', id));
  for (const power of Object.values(content.powers))
    checkSide(writtenSteps(power), 'classes', 'a power', data, reportFor(data, 'powers', power.id));
}

import { lookup, type Pack, type UnitClass } from '@holdline/shared/content/pack';
import { statFactor } from '@holdline/shared/rules/cost';
import type { JSX } from 'preact';
import { promotionsOf } from '../../prediction/unit-options.ts';
import { packText, t } from '../../strings/t.ts';
import { FactList } from '../hud/fact-list.tsx';
import { describeFigure } from '../hud/facts/facts.ts';
import { evenScale, subjectOf } from '../hud/facts/subject.ts';
import { blueprintStats, StatList } from '../hud/stats.tsx';
import { PackIcon } from '../widgets/portrait.tsx';
import { MarkedPortrait } from './marked-portrait.tsx';
import { Heading, Part } from './page-parts.tsx';

interface Props {
  pack: Pack;
  of: UnitClass;
}

/** A class's skill, in the pack's words. */
export function SkillLine({ pack, of }: Props): JSX.Element | null {
  const skill = lookup(pack.skills, of.skill ?? '');
  if (!skill) return null;
  return (
    <div class="row skill-line">
      <span class="medal">
        <PackIcon pack={pack} icon={skill.icon} fallback="star" />
      </span>
      <p class="grow">
        <b>{packText(skill.name)}</b> {packText(skill.description)}
      </p>
    </div>
  );
}

function Abilities({ pack, of, level }: Props & { level: number }): JSX.Element {
  const factor = statFactor(pack.rules, level, 1);
  return (
    <>
      <SkillLine pack={pack} of={of} />
      <StatList stats={blueprintStats(of, factor)} />
      <FactList facts={describeFigure(pack, of, subjectOf(of, evenScale(factor)), false)} />
    </>
  );
}

export function DefenderPage({ pack, of }: Props): JSX.Element {
  const promotions = promotionsOf(pack, of);
  const { maxLevel } = pack.rules;
  const price = ({ cost }: UnitClass): string => t('codex.cost', { cost });
  return (
    <>
      <Heading of={of} picture={<MarkedPortrait pack={pack} of={of} />} tag={price(of)} />
      <p class="hint">{t(`fact.${of.type}`)}</p>
      <Abilities pack={pack} of={of} level={1} />
      {promotions.length > 0 && (
        <Part title={t('codex.promotions', { level: maxLevel })}>
          <ul class="codex-promotions">
            {promotions.map((to) => (
              <li key={to.id} class="well">
                <Heading of={to} picture={<MarkedPortrait pack={pack} of={to} />} tag={price(to)} />
                <Abilities pack={pack} of={to} level={maxLevel} />
              </li>
            ))}
          </ul>
        </Part>
      )}
    </>
  );
}

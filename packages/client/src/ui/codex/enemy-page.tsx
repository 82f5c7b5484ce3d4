import type { Level } from '@holdline/shared/content/level';
import type { EnemyClass, Pack } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { packText, t } from '../../strings/t.ts';
import { FactList } from '../hud/fact-list.tsx';
import { phaseActions, signalledActions } from '../hud/facts/boss-actions.ts';
import { describeFigure } from '../hud/facts/facts.ts';
import { evenScale, subjectOf } from '../hud/facts/subject.ts';
import { percent } from '../hud/facts/words.ts';
import { blueprintStats, StatList } from '../hud/stats.tsx';
import { Answers } from './answers.tsx';
import { firstLevelOf } from './entries.ts';
import { MarkedPortrait } from './marked-portrait.tsx';
import { Heading, Part } from './page-parts.tsx';

export function EnemyPage({ pack, enemy, level }: { pack: Pack; enemy: EnemyClass; level?: Level }): JSX.Element {
  const first = firstLevelOf(pack, enemy);
  const phases = enemy.boss ? phaseActions(pack, enemy) : [];
  const signalled = signalledActions(pack, enemy);
  return (
    <>
      <Heading
        of={enemy}
        picture={<MarkedPortrait pack={pack} of={enemy} />}
        tag={first > 0 ? t('codex.fromLevel', { level: first }) : undefined}
      />
      <Part title={t('answers.title')}>
        <Answers pack={pack} enemy={enemy} level={level} />
      </Part>
      {signalled.length > 0 && (
        <Part title={t('codex.signals')}>
          {signalled.map(({ id, name, description, interrupt }) => (
            <p key={id}>
              <span class="tag gold">{t(interrupt ? 'codex.interrupt' : 'codex.dodge')}</span> <b>{packText(name)}</b>{' '}
              {packText(description)}
            </p>
          ))}
        </Part>
      )}
      {phases.length > 0 && (
        <Part title={t('codex.phases')}>
          {phases.map(({ action: { id, name, description }, share }) => (
            <p key={id}>
              <span class="tag">{t('codex.below', { percent: percent(share) })}</span> <b>{packText(name)}</b>{' '}
              {packText(description)}
            </p>
          ))}
        </Part>
      )}
      <Part title={t('codex.numbers')}>
        <StatList stats={blueprintStats(enemy, 1)} />
        <FactList facts={describeFigure(pack, enemy, subjectOf(enemy, evenScale(1)))} />
        <p class="hint">{t('codex.grows')}</p>
      </Part>
    </>
  );
}

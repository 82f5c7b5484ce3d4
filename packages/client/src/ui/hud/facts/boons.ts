import type { Boon } from '@holdline/shared/content/boon';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import { t } from '../../../strings/t.ts';
import { formatNumber, signedPercent } from '../numbers.ts';
import { statusFacts } from './statuses.ts';
import type { Context, Subject } from './subject.ts';
import { classTagWord, present, withNotes } from './words.ts';

export function carrierOf({ carriers }: Boon): Subject {
  return { side: carriers?.who === 'foes' ? 'enemy' : 'player' };
}

function carriersText(pack: Pack, { carriers, twist }: Boon): string {
  if (!carriers) return '';
  const { who, has, lacks } = carriers;
  // Every player holds a twist, so their own units are everybody's.
  const group = t(`carriers.${twist && who === 'own_units' ? 'allies' : who}`);
  return withNotes(
    group,
    present([
      has && t('carriers.has', { kind: classTagWord(pack, has) }),
      lacks && t('carriers.lacks', { kind: classTagWord(pack, lacks) }),
    ]),
  );
}

export function boonFacts(context: Context, boon: Boon): string[] {
  const { credits, homeHp, income, bounty, enemyHp, waveInterval } = boon;
  const status = lookup(context.pack.statuses, boon.id);
  const carried = status ? statusFacts(context, status).join(t('fact.separator')) : '';
  return present([
    carried && t('fact.named', { name: carriersText(context.pack, boon), facts: carried }),
    credits > 0 && t('boonFact.credits', { amount: formatNumber(credits) }),
    homeHp > 0 && t('boonFact.homeHp', { amount: homeHp }),
    income !== 1 && t('boonFact.income', { change: signedPercent(income) }),
    bounty !== 1 && t('boonFact.bounty', { change: signedPercent(bounty) }),
    enemyHp !== 1 && t('boonFact.enemyHp', { change: signedPercent(enemyHp) }),
    waveInterval !== 1 && t('boonFact.waveInterval', { change: signedPercent(waveInterval) }),
  ]);
}

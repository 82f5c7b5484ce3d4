import type { Level } from '@holdline/shared/content/level';
import type { Pack } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { packText, t } from '../../strings/t.ts';
import { HeroSheet } from '../heroes/hero-sheet.tsx';
import { FactList } from '../hud/fact-list.tsx';
import { describeBoon } from '../hud/facts/facts.ts';
import { isEnemyClass, isHeroClass } from '../hud/facts/subject.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Choice } from '../kit/fields.tsx';
import { PackIcon } from '../widgets/portrait.tsx';
import { DefenderPage } from './defender-page.tsx';
import { EnemyPage } from './enemy-page.tsx';
import { CHAPTERS, entriesOf, firstLevelOf, type Bookmark, type Entry } from './entries.ts';
import { MarkedPortrait } from './marked-portrait.tsx';
import { Heading } from './page-parts.tsx';
import './codex.css';

interface CodexProps {
  pack: Pack;
  /** The level that is being played, whose classes come first among an enemy's answers. */
  level?: Level;
  openAt?: Bookmark;
}

function Picture({ pack, of }: { pack: Pack; of: Entry['of'] }): JSX.Element {
  if ('twist' in of) return <PackIcon pack={pack} icon={of.icon} fallback={of.twist ? 'warning' : 'star'} />;
  return <MarkedPortrait pack={pack} of={of} />;
}

/** It has a picture only once it has been scrolled into sight, as a chapter's pictures take long to fetch and draw. */
function TilePicture(props: { pack: Pack; of: Entry['of'] }): JSX.Element {
  const blank = useRef<HTMLSpanElement>(null);
  const [isSeen, setSeen] = useState(false);
  useLayoutEffect(() => {
    if (!blank.current) return undefined;
    const observer = new IntersectionObserver((entries) =>
      setSeen(entries.some(({ isIntersecting }) => isIntersecting)),
    );
    observer.observe(blank.current);
    return () => observer.disconnect();
  }, [isSeen]);
  return isSeen ? <Picture {...props} /> : <span ref={blank} class="portrait" />;
}

function EntryPage({ pack, level, entry: { of, isMet } }: CodexProps & { entry: Entry }): JSX.Element {
  if ('twist' in of) {
    return (
      <>
        <Heading of={of} picture={<Picture pack={pack} of={of} />} tag={t(of.twist ? 'codex.twist' : 'codex.boon')} />
        <FactList facts={describeBoon(pack, of)} />
      </>
    );
  }
  if (!isMet) {
    const first = firstLevelOf(pack, of);
    return (
      <div class="codex-blank unmet">
        <Picture pack={pack} of={of} />
        <p>{first > 0 ? t('codex.meetAt', { level: first }) : t('codex.meetLater')}</p>
      </div>
    );
  }
  if (isEnemyClass(of)) return <EnemyPage pack={pack} enemy={of} level={level} />;
  return isHeroClass(of) ? <HeroSheet pack={pack} hero={of} /> : <DefenderPage pack={pack} of={of} />;
}

/** All that the player has met, written from the pack. It fills its parent, which must be a flex column. */
export function Codex({ pack, level, openAt = { chapter: 'enemies' } }: CodexProps): JSX.Element {
  const [{ chapter, id }, turnTo] = useState(openAt);
  const chapters = CHAPTERS.filter((each) => entriesOf(pack, each).length > 0);
  const all = entriesOf(pack, chapter);
  const met = all.filter(({ isMet }) => isMet);
  // An icon has no telling outline, so boons that haven't been met are only counted.
  const listed = chapter === 'boons' ? met : all;
  const open = listed.find(({ of }) => of.id === id) ?? met[0] ?? listed[0];
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [chapter]);

  return (
    <div class="codex">
      <Choice
        label={t('codex.title')}
        value={chapter}
        onChange={(chosen) => turnTo({ chapter: chosen })}
        options={chapters.map((value) => ({ value, label: t(`codex.${value}`) }))}
      />
      <p class="hint codex-count">{t('codex.met', { met: met.length, all: all.length })}</p>
      <ul class="codex-list" ref={list}>
        {listed.map((entry) => (
          <li key={`${chapter}/${entry.of.id}`}>
            <button
              type="button"
              class={`codex-tile ${entry.isMet ? '' : 'unmet'}`}
              aria-pressed={entry === open}
              aria-label={entry.isMet ? undefined : t('codex.unmet')}
              onClick={() => turnTo({ chapter, id: entry.of.id })}
            >
              <TilePicture pack={pack} of={entry.of} />
              <span>{entry.isMet ? packText(entry.of.name) : '?'}</span>
            </button>
          </li>
        ))}
      </ul>
      {/* It takes the focus, so that the keyboard and a gamepad can scroll it. */}
      <div key={`${chapter}/${open?.of.id}`} class="codex-page" role="group" tabIndex={0} aria-label={t('codex.page')}>
        {open ? <EntryPage pack={pack} level={level} entry={open} /> : <p class="codex-blank">{t('codex.noBoons')}</p>}
      </div>
    </div>
  );
}

export function CodexDialog({ onClose, ...rest }: CodexProps & { onClose: () => void }): JSX.Element {
  return (
    <Dialog class="codex-dialog" title={t('codex.title')} onClose={onClose}>
      <Codex {...rest} />
    </Dialog>
  );
}

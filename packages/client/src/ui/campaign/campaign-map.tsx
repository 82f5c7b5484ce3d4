import type { Pack } from '@holdline/shared/content/pack';
import type { Sprite } from '@holdline/shared/content/sprite';
import { hasBoss } from '@holdline/shared/rules/waves';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { restingCell } from '../../battle/pictures/cells.ts';
import { packIdOf } from '../../net/api.ts';
import { bestOf } from '../../storage/progress.ts';
import { packText, t } from '../../strings/t.ts';
import { Icon } from '../kit/icon.tsx';
import { actsOf, type Act } from './campaign.ts';
import { LevelBest, starTally, type Rules } from './level-best.tsx';
import { legsThrough } from './map-path.ts';
import { MapPicture } from './map-picture.tsx';

export interface LevelChoiceProps extends Rules {
  pack: Pack;
  /** The level to point out, and what to call it. */
  marked?: { number: number; label: string };
  onChoose: (number: number) => void;
}

/** The width of the path's drawing. Its strokes are sized in these units. */
const PATH_WIDTH = 1000;
/** There are this many `act-n` colours in the styles. */
const ACT_COLOURS = 4;

function Path({
  pack,
  difficulty,
  aspect,
}: Pick<LevelChoiceProps, 'pack' | 'difficulty'> & { aspect: number }): JSX.Element {
  const height = PATH_WIDTH / aspect;
  const legs = legsThrough(pack.levels.flatMap(({ pin }) => (pin ? { x: pin.x * PATH_WIDTH, y: pin.y * height } : [])));
  const isWon = pack.levels.map(({ name }) => bestOf(name, 'campaign', difficulty, packIdOf(pack)) > 0);
  return (
    <svg class="map-path" viewBox={`0 0 ${PATH_WIDTH} ${height}`} aria-hidden="true">
      {legs.map((leg, index) => (
        <g key={index} class={isWon[index] ? 'travelled' : ''}>
          <path d={leg} />
          <path d={leg} />
        </g>
      ))}
    </svg>
  );
}

function Pin(props: LevelChoiceProps & Act['levels'][number] & { colour: string }): JSX.Element {
  const { pack, level, number, mode, difficulty, marked, colour, onChoose } = props;
  const isMarked = marked?.number === number;
  const isBoss = hasBoss(pack, level);
  return (
    <li class={isMarked ? 'marked' : ''} style={{ '--x': String(level.pin?.x), '--y': String(level.pin?.y) }}>
      <button
        type="button"
        class={`level-pin ${colour} ${isBoss ? 'boss' : ''} ${isMarked ? 'gold' : ''}`}
        data-level={number}
        autofocus={isMarked}
        onClick={() => onChoose(number)}
      >
        {number}
        <span class="pin-caption">
          <span class="pin-name outlined">{packText(level.name)}</span>
          <LevelBest brief {...{ pack, level, mode, difficulty }} />
        </span>
        {isBoss && <Icon name="crown" label={t('levels.boss')} />}
        {isMarked && <span class="tag gold pin-mark">{marked.label}</span>}
      </button>
    </li>
  );
}

/** The levels as pins on the pack's picture. On a narrow screen it scrolls, and each act's button brings it into view. */
export function CampaignMap(props: LevelChoiceProps & { picture: Sprite }): JSX.Element {
  const { pack, picture, mode, difficulty, marked } = props;
  const view = useRef<HTMLDivElement>(null);
  const { width, height } = restingCell(picture).box;
  const acts = actsOf(pack).map((act, index) => ({ ...act, colour: `act-${index % ACT_COLOURS}` }));

  /** `scrollIntoView` would scroll the page too. */
  function centreOn(numbers: number[]): void {
    const element = view.current;
    const pins = numbers.flatMap((number) => pack.levels[number - 1]?.pin ?? []);
    if (!element || pins.length === 0) return;
    const middle = (axis: 'x' | 'y'): number => pins.reduce((sum, pin) => sum + pin[axis], 0) / pins.length;
    element.scrollLeft = middle('x') * element.scrollWidth - element.clientWidth / 2;
    element.scrollTop = middle('y') * element.scrollHeight - element.clientHeight / 2;
  }
  function showAct({ levels }: Act): void {
    const numbers = levels.map(({ number }) => number);
    centreOn(numbers);
    view.current?.querySelector<HTMLElement>(`[data-level="${numbers[0]}"]`)?.focus({ preventScroll: true });
  }
  // A dialog has no size until its own effect has opened it, which comes after this one.
  useLayoutEffect(() => queueMicrotask(() => centreOn([marked?.number ?? 1])), []);

  return (
    <div class="campaign" style={{ '--aspect': String(width / height) }}>
      <div ref={view} class="campaign-view">
        <div class="campaign-map">
          <MapPicture sprite={picture} />
          <Path pack={pack} difficulty={difficulty} aspect={width / height} />
          <ol aria-label={t('levels.title')}>
            {acts.flatMap(({ levels, colour }) =>
              levels.map((entry) => <Pin key={entry.number} {...props} {...entry} colour={colour} />),
            )}
          </ol>
        </div>
      </div>
      <div class="campaign-acts">
        {acts.map((act, index) => {
          const tally = starTally(
            pack,
            act.levels.map(({ level }) => level),
            difficulty,
          );
          return (
            act.name && (
              <button key={index} type="button" class={`button ${act.colour}`} onClick={() => showAct(act)}>
                <span>{packText(act.name)}</span>
                {mode === 'campaign' && (
                  <small role="img" aria-label={t('stars.label', tally)}>
                    <Icon name="star" /> {tally.count}/{tally.most}
                  </small>
                )}
              </button>
            )
          );
        })}
      </div>
    </div>
  );
}

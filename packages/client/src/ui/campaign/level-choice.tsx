import { levelOf } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { packText } from '../../strings/t.ts';
import { LevelPicture } from '../widgets/level-picture.tsx';
import { CampaignMap, type LevelChoiceProps } from './campaign-map.tsx';
import { actsOf, mapPictureOf } from './campaign.ts';
import { LevelBest } from './level-best.tsx';

export function LevelCard(props: LevelChoiceProps & { number: number }): JSX.Element {
  const { pack, number, mode, difficulty, marked, onChoose } = props;
  const level = levelOf(pack, number);
  return (
    <button type="button" class="level-card" onClick={() => onChoose(number)}>
      <LevelPicture pack={pack} level={level} />
      <span class="level-number">{number}</span>
      <span class="row">
        <strong class="grow clip">{packText(level.name)}</strong>
        <LevelBest {...{ pack, level, mode, difficulty }} />
      </span>
      {marked?.number === number && <span class="tag gold level-next">{marked.label}</span>}
    </button>
  );
}

function LevelList(props: LevelChoiceProps): JSX.Element {
  return (
    <>
      {actsOf(props.pack).map(({ name, levels }, index) => (
        <section key={index} class="stack">
          {name && <h2 class="list-title">{packText(name)}</h2>}
          <ol class="level-list">
            {levels.map(({ number }) => (
              <li key={number}>
                <LevelCard {...props} number={number} />
              </li>
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}

/** All of a pack's levels: on its map if it has one, and else in a list. */
export function LevelChoice(props: LevelChoiceProps): JSX.Element {
  const picture = mapPictureOf(props.pack);
  return picture ? <CampaignMap {...props} picture={picture} /> : <LevelList {...props} />;
}

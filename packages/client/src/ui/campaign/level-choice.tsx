import type { JSX } from 'preact';
import { packText } from '../../strings/t.ts';
import { LevelPicture } from '../widgets/level-picture.tsx';
import { CampaignMap, type LevelChoiceProps } from './campaign-map.tsx';
import { actsOf, mapPictureOf } from './campaign.ts';
import { LevelBest } from './level-best.tsx';

function LevelList({ pack, mode, difficulty, marked, onChoose }: LevelChoiceProps): JSX.Element {
  return (
    <>
      {actsOf(pack).map(({ name, levels }, index) => (
        <section key={index} class="stack">
          {name && <h2 class="list-title">{packText(name)}</h2>}
          <ol class="level-list">
            {levels.map(({ level, number }) => (
              <li key={number}>
                <button type="button" class="level-card" data-level={number} onClick={() => onChoose(number)}>
                  <LevelPicture pack={pack} level={level} />
                  <span class="level-number">{number}</span>
                  <span class="row">
                    <strong class="grow clip">{packText(level.name)}</strong>
                    <LevelBest {...{ level, mode, difficulty }} />
                  </span>
                  {marked?.number === number && <span class="tag gold level-next">{marked.label}</span>}
                </button>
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

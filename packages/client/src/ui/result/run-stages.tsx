import { lookup, type Pack } from '@holdline/shared/content/pack';
import type { StageResult } from '@holdline/shared/protocol/http';
import type { JSX } from 'preact';
import { formatDuration } from '../../strings/format.ts';
import { packText, t } from '../../strings/t.ts';
import { IconButton } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { go } from '../navigation/router.ts';

/** The stages that a run played, each with its replay. */
export function RunStages({ stages, pack }: { stages: StageResult[]; pack?: Pack }): JSX.Element {
  return (
    <ol class="list run-stages" aria-label={t('run.stages')}>
      {stages.map(({ code, levelName, twist: twistId, outcome, ticks, homeHp }, index) => {
        const twist = pack && lookup(pack.boons, twistId);
        return (
          <li key={index} class={`well row ${outcome === 'won' ? 'cleared' : 'fallen'}`}>
            <span class="trail-stop" role="img" aria-label={t(`run.mark.${outcome}`)}>
              {index + 1}
            </span>
            <p class="grow">
              <strong class="clip">{packText(levelName)}</strong>
              {twist && <span class="hint clip">{packText(twist.name)}</span>}
            </p>
            <p class="stage-figures">
              <span>
                <Icon name="heart" label={t('result.keep')} /> {homeHp}
              </span>
              <span>
                <Icon name="clock" label={t('result.time')} /> {formatDuration(ticks)}
              </span>
            </p>
            <IconButton
              icon={code ? 'film' : 'lock'}
              label={code ? t('run.result.replay', { stage: index + 1 }) : t('records.private')}
              disabled={!code}
              onClick={() => go({ screen: 'replay', code })}
            />
          </li>
        );
      })}
    </ol>
  );
}

import { PRIORITIES } from '@holdline/shared/content/steps';
import type { JSX } from 'preact';
import { t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';
import { useWhileSelected } from './while-selected.ts';

export function PriorityDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { units } = useHud().controller;
  const id = useWhileSelected(onClose);
  const current = useMatchSelector((predicted) => {
    const unit = predicted.entity(id);
    return unit && predicted.priorityOf(unit);
  });
  return (
    <Dialog class="priority-dialog" title={t('priority.title')} onClose={onClose}>
      {PRIORITIES.map((priority) => (
        <Button
          key={priority}
          tone={priority === current ? 'gold' : 'plain'}
          data-priority={priority}
          aria-pressed={priority === current}
          autofocus={priority === current}
          onClick={() => units.setPriority(priority) && onClose()}
        >
          <span class="grow">
            {t(`priority.${priority}`)}
            <small>{t(`priority.${priority}.hint`)}</small>
          </span>
          {priority === current && <Icon name="check" />}
        </Button>
      ))}
    </Dialog>
  );
}

import type { JSX } from 'preact';
import { t } from '../../strings/t.ts';
import { Hotkey } from '../help/key-hints.tsx';
import { Button } from '../kit/button.tsx';
import { useHud } from './hud-context.ts';

const CHOICES = [
  { says: undefined, icon: 'pin', command: 'ping' },
  { says: 'help', icon: 'warning', command: 'pingHelp' },
  { says: 'combo', icon: 'bolt', command: 'pingCombo' },
] as const;

/** While the pin is in hand, chooses what the ping will say. */
export function PingPanel(): JSX.Element | null {
  const { tool } = useHud().controller.inputState;
  const held = tool.value;
  if (held.kind !== 'ping') return null;
  return (
    <div class="plate aim-panel ping-panel" role="group" aria-label={t('tool.says')}>
      {CHOICES.map(({ says, icon, command }) => (
        <Button
          key={command}
          icon={icon}
          tone={says === held.says ? 'gold' : 'plain'}
          aria-pressed={says === held.says}
          onClick={(event) => {
            tool.value = { kind: 'ping', says };
            // The next Space is meant for the map.
            event.currentTarget.blur();
          }}
        >
          <span class="grow">{t(`tool.says.${says ?? 'look'}`)}</span>
          <Hotkey command={command} />
        </Button>
      ))}
    </div>
  );
}

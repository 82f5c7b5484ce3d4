import type { ComponentChildren, JSX } from 'preact';
import { runCommand, type Command } from '../../input/commands.ts';
import { SELECT } from '../../input/input-state.ts';
import { chatLogOf } from '../../net/chat-log.ts';
import { t } from '../../strings/t.ts';
import { Hotkey } from '../help/key-hints.tsx';
import { Button, IconButton } from '../kit/button.tsx';
import type { IconName } from '../kit/icon.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';
import { tooltipProps } from './tooltip.tsx';

interface ToolProps {
  command: Command;
  icon?: IconName;
  label?: string;
  pressed?: boolean;
  onClick?: () => void;
  children?: ComponentChildren;
}

function Tool({ command, icon, label = t(`command.${command}`), pressed, onClick, children }: ToolProps): JSX.Element {
  const { controller, panels } = useHud();
  return (
    <Button
      class={`square tool-${command}`}
      tone={pressed ? 'gold' : 'plain'}
      icon={icon}
      aria-label={label}
      aria-pressed={pressed}
      onClick={onClick ?? (() => runCommand(command, controller, panels))}
      {...tooltipProps(() => (
        <p>
          {label} <Hotkey command={command} />
        </p>
      ))}
    >
      {children}
    </Button>
  );
}

interface ToolbarProps {
  chatOpen: boolean;
  practiceOpen: boolean;
  /** More tools, which come first. */
  children: ComponentChildren;
}

export function Toolbar({ chatOpen, practiceOpen, children }: ToolbarProps): JSX.Element {
  const { controller, panels, session } = useHud();
  const { paused, fast, hasTeammates, practice } = useMatchSelector(({ feed: { state } }) => ({
    paused: state.phase === 'paused',
    fast: state.speed > 1,
    hasTeammates: state.players.size > 1,
    practice: state.mode === 'practice',
  }));
  const { tool } = controller.inputState;
  const pinging = tool.value.kind === 'ping';
  const unread = session && !chatOpen ? chatLogOf(session).unread.value : 0;
  return (
    <div class="toolbar">
      {children}
      {controller.isPlayer && practice && <Tool command="practice" icon="target" pressed={practiceOpen} />}
      {controller.isPlayer && hasTeammates && (
        <Tool
          command="ping"
          icon="pin"
          pressed={pinging}
          onClick={() => (tool.value = pinging ? SELECT : { kind: 'ping' })}
        />
      )}
      {session && (
        <Tool command="chat" icon="chat" pressed={chatOpen}>
          {unread > 0 && <span class="unread">{unread}</span>}
        </Tool>
      )}
      {controller.isPlayer && (
        <>
          <Tool command="speed" icon="fast" pressed={fast} />
          <Tool command="pause" icon={paused ? 'play' : 'pause'} label={t(paused ? 'pause.resume' : 'command.pause')} />
        </>
      )}
      <Tool command="codex" icon="book" />
      <Tool command="help" icon="help" />
      <IconButton icon="menu" label={t('hud.menu')} onClick={panels.menu} />
    </div>
  );
}

import type { Ability } from '@holdline/shared/content/abilities';
import { levelOf, type Pack } from '@holdline/shared/content/pack';
import { firstHeroOf, powersOf } from '@holdline/shared/rules/heroes';
import { rosterOf } from '@holdline/shared/rules/placement';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  CLASS_KEY_COUNT,
  classSlot,
  COMMANDS,
  commandSlot,
  keyOf,
  powerSlots,
  rebind,
  resetKeys,
  type KeySlot,
} from '../../input/bindings.ts';
import { HERO_COMMANDS, type Command } from '../../input/commands.ts';
import { device, playedHero } from '../../input/input-state.ts';
import { keyLabel, recordKeyLabel } from '../../input/key-labels.ts';
import { codeOf } from '../../input/keyboard.ts';
import { rememberedHero } from '../../storage/remembered-hero.ts';
import { packText, t } from '../../strings/t.ts';
import { tw } from '../../strings/watching.ts';
import { Button } from '../kit/button.tsx';
import { Choice, Toggle } from '../kit/fields.tsx';
import { ComboChoice } from './combo-choice.tsx';
import { commandPresses, Keys, powerPresses, type KeyLine } from './key-hints.tsx';
import { completedSteps, skipTutorial, TUTORIAL_STEPS } from './tutorial-steps.ts';
import { viewerLines } from './viewer-keys.ts';
import '../styles/hud-parts.css';
import './controls-panel.css';

/** The `mouse` tab also covers the keyboard. */
const DEVICES = ['mouse', 'touch', 'gamepad'] as const;
const GESTURES = ['place', 'hero', 'select', 'command', 'cancel', 'move', 'power', 'ping', 'details'] as const;
/** These keys can't be bound, because they move the focus, close a dialog or belong to the browser. */
const RESERVED_KEYS = /^(Tab|Escape|Control|Alt|Meta|Shift|Unidentified|$)/;

/** The powers of the player's hero. Outside a battle, that is the one that they last chose. */
function ownPowers(pack: Pack): Ability[] {
  return powersOf(pack, playedHero.value || (rememberedHero(pack)?.id ?? ''));
}

/** Outside a match there is no pack to go by, and the default one has heroes. */
function hasHeroes(pack: Pack | undefined): boolean {
  return !pack || firstHeroOf(pack) !== '';
}

function commandsIn(pack: Pack | undefined): Command[] {
  const others = COMMANDS.filter((command) => !HERO_COMMANDS.includes(command));
  return hasHeroes(pack) ? [...HERO_COMMANDS, ...others] : others;
}

function Line({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function KeyList({ lines }: { lines: KeyLine[] }): JSX.Element {
  return (
    <dl class="key-list">
      {lines.map(({ label, presses }) => (
        <Line key={label} label={label}>
          <Keys presses={presses} />
        </Line>
      ))}
    </dl>
  );
}

/** Every control, for each device. A pack adds the combos of the player's powers. */
export function ControlsHelp({ pack, isWatching }: { pack?: Pack; isWatching?: boolean }): JSX.Element {
  const [shown, show] = useState(DEVICES.find((one) => one === device.peek()) ?? 'mouse');
  const lines = [
    ...(pack
      ? ownPowers(pack).map((power) => ({ label: packText(power.name), presses: powerPresses(pack, power, shown) }))
      : []),
    ...commandsIn(pack).map((command) => ({ label: t(`command.${command}`), presses: commandPresses(command, shown) })),
  ].filter(({ presses }) => presses.length > 0);
  return (
    <div class="stack controls-help">
      <Choice
        label={t('help.device')}
        options={DEVICES.map((value) => ({ value, label: t(`help.${value}`) }))}
        value={shown}
        onChange={show}
      />
      {isWatching && shown !== 'touch' && (
        <>
          <h3 class="list-title">{tw('help.title')}</h3>
          <KeyList lines={viewerLines(shown)} />
          <h3 class="list-title">{tw('help.playing')}</h3>
        </>
      )}
      <dl class="well gestures">
        {GESTURES.filter((gesture) => gesture !== 'hero' || hasHeroes(pack)).map((gesture) => (
          <Line key={gesture} label={t(`help.${gesture}`)}>
            {t(`help.${gesture}.${shown}`)}
          </Line>
        ))}
      </dl>
      <KeyList lines={lines} />
      {shown !== 'touch' && <ComboChoice />}
      <Toggle
        label={t('help.tips')}
        value={TUTORIAL_STEPS.some(({ id }) => !completedSteps.value.includes(id))}
        onChange={(on) => (on ? (completedSteps.value = []) : skipTutorial())}
      />
    </div>
  );
}

function KeyButton({ pack, slot, label }: { pack?: Pack; slot: KeySlot; label: string }): JSX.Element {
  const [listening, listen] = useState(false);

  function onKeyDown(event: KeyboardEvent): void {
    if (!listening || event.code === 'Tab') return;
    // Prevents Escape from closing the dialog. It only cancels this rebinding.
    event.preventDefault();
    if (event.code === 'Escape') listen(false);
    const code = codeOf(event);
    if (event.repeat || (RESERVED_KEYS.test(code) && code !== slot.defaultKey)) return;
    recordKeyLabel(event);
    rebind(pack, slot, code);
    listen(false);
  }

  const key = listening ? t('keys.press') : keyLabel(keyOf(slot));
  return (
    <Button
      tone={listening ? 'gold' : 'plain'}
      aria-label={t('fact.named', { name: label, facts: key })}
      onClick={(event) => {
        // Safari doesn't focus a button that is clicked.
        event.currentTarget.focus();
        listen(true);
      }}
      onKeyDown={onKeyDown}
      onBlur={() => listen(false)}
    >
      {key}
    </Button>
  );
}

/** Lets the player choose each key. A pack adds the player's powers and names the classes of `level`. */
export function KeyBindings({ pack, level = 1 }: { pack?: Pack; level?: number }): JSX.Element {
  const classes = pack ? rosterOf(pack, levelOf(pack, level)).slice(0, CLASS_KEY_COUNT) : [];
  const lines = [
    ...(pack ? ownPowers(pack).map((power) => ({ label: packText(power.name), slots: powerSlots(pack, power) })) : []),
    ...classes.map(({ name }, index) => ({ label: packText(name), slots: [classSlot(index)] })),
    ...commandsIn(pack).map((command) => ({ label: t(`command.${command}`), slots: [commandSlot(command)] })),
  ];
  return (
    <div class="stack key-bindings">
      <p class="hint">{t('keys.hint')}</p>
      <dl class="key-list">
        {lines.map(({ label, slots }) => (
          <Line key={label} label={label}>
            {slots.map((slot) => (
              <KeyButton key={slot.id} pack={pack} slot={slot} label={label} />
            ))}
          </Line>
        ))}
      </dl>
      <Button icon="again" onClick={resetKeys}>
        {t('keys.reset')}
      </Button>
    </div>
  );
}

import type { Ability, InputStep } from '@holdline/shared/content/abilities';
import { required } from '@holdline/shared/content/pack';
import { ComboReader } from './combo-reader.ts';
import type { Controller } from './controller.ts';

/** One device's reader, which fires the pack's powers. */
export function powerCombos(controller: Controller, stepsOf: (power: Ability) => InputStep[]): ComboReader {
  const { powers } = controller.orders.feed.pack;
  return new ComboReader(
    Object.values(powers).map((power) => ({ id: power.id, steps: stepsOf(power) })),
    {
      fired: (id) => controller.caster.start(required(powers, id)),
      released: (id) => controller.caster.release(required(powers, id)),
    },
  );
}

/** Whether a dialog or a menu has the player's attention, so that their buttons aren't meant for the match. */
export function isBehindMenu(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

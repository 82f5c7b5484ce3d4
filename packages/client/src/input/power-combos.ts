import { required } from '@holdline/shared/content/pack';
import { packText, t } from '../strings/t.ts';
import { ComboReader, type ComboMiss } from './combo-reader.ts';
import type { Controller } from './controller.ts';
import { describePresses, powerSteps, type Buttons } from './power-steps.ts';

/** Creates one device's combo reader, which fires the player's powers and shows why a combo failed. */
export function powerCombos({ orders, caster }: Controller, on: Buttons): ComboReader {
  const { pack } = orders.feed;
  const { powers } = pack;

  function missed(id: string, how: ComboMiss): void {
    const power = required(powers, id);
    orders.showError(
      t(`error.${how}`, { name: packText(power.name), keys: describePresses(powerSteps(pack, power, on)) }),
    );
  }

  return new ComboReader(
    orders.powers.value.map((power) => ({ id: power.id, steps: powerSteps(pack, power, on) })),
    {
      fired: (id) => caster.start(required(powers, id)),
      released: (id) => caster.release(required(powers, id)),
      missed,
    },
  );
}

/** While a dialog is open, keys and buttons must not reach the match. */
export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

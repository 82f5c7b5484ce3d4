import { Metadata, type Schema } from '@colyseus/schema';
import { MatchState } from '../state/match-state.ts';

/** Adds what current views expect to the classes rebuilt from an old recording, usually as getters. */
type Adapter = (classAt: (...path: string[]) => typeof Schema | undefined) => void;

/**
 * `ADAPTERS[n - 1]` makes a state of version n read as version n + 1. Add one when a field is renamed or changes its
 * meaning. A field that is only added needs none: old recordings show its default.
 */
const ADAPTERS: readonly Adapter[] = [];

export const STATE_VERSION = ADAPTERS.length + 1;

type FieldType = string | typeof Schema | { map: string | typeof Schema };

function fieldsOf(type: typeof Schema): Record<string, FieldType> {
  return Metadata.getFields(type) as Record<string, FieldType>;
}

function childClass(parent: typeof Schema | undefined, field: string): typeof Schema | undefined {
  const type = parent && fieldsOf(parent)[field];
  const child = typeof type === 'object' ? type.map : type;
  return typeof child === 'function' ? child : undefined;
}

function addMissingFields(recorded: typeof Schema, current: typeof Schema): void {
  const defaults = new current();
  for (const field of Object.keys(fieldsOf(current))) {
    const [recordedChild, currentChild] = [childClass(recorded, field), childClass(current, field)];
    if (recordedChild && currentChild) addMissingFields(recordedChild, currentChild);
    if (!(field in fieldsOf(recorded)) && !(field in recorded.prototype))
      Object.defineProperty(recorded.prototype, field, { value: Reflect.get(defaults, field) });
  }
}

/** Adapts a recording's classes, so that their instances read like the current state. */
export function adaptClasses(root: typeof Schema, stateVersion: number, adapters = ADAPTERS): void {
  for (const adapter of adapters.slice(stateVersion - 1)) adapter((...path) => path.reduce(childClass, root));
  addMissingFields(root, MatchState as unknown as typeof Schema);
}

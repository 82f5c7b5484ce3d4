// TEMP-ALIAS
import type { MatchState } from '@holdline/shared/state/match-state';
import { encoderOf } from '../replication/state.ts';

export class ChangeLog {
  constructor(private readonly state: MatchState) {
    encoderOf(state);
  }

  writePatch(output: { bytes: Uint8Array; offset: number }): void {
    encoderOf(this.state).encode(output, undefined, output.bytes);
    encoderOf(this.state).discardChanges();
  }
}

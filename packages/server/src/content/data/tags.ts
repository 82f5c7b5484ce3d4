import { StateTag } from '@holdline/shared/rules/tags';
import { quote, type Report } from '../reading/report.ts';
import { isAlmost } from '../reading/suggest.ts';

const RESERVED = 'State.';
const KNOWN: readonly string[] = Object.values(StateTag);

function stateName(tag: string): string {
  return tag.toLowerCase().replace(/^state\./, '');
}

/** A pack may invent tags. So this warns only of one that is almost the rules', or that looks like theirs and does nothing. */
export class TagChecker {
  private readonly tested = new Set<string>();
  /** With the first place that gives each. */
  private readonly unknownStates = new Map<string, Report>();

  note(tag: string, use: 'tag' | 'testedTag', report: Report): void {
    if (KNOWN.includes(tag)) return;
    if (use === 'testedTag') this.tested.add(tag);
    const meant = KNOWN.find((known) => isAlmost(stateName(known), stateName(tag)));
    if (meant) report.warn(`the rules do not know the tag ${quote(tag)}. Did you mean "${meant}"?`);
    else if (tag.startsWith(RESERVED) && !this.unknownStates.has(tag)) this.unknownStates.set(tag, report);
  }

  /** Call it when every file has been read. */
  finish(whole: Report): void {
    for (const [tag, place] of this.unknownStates) {
      if (this.tested.has(tag)) continue;
      // The place's own lists may be those of a trial, which nobody reads any more.
      const report = place.detached();
      report.warn(
        `the rules do not know the tag ${quote(tag)}, and nothing in the pack tests it. They know ${KNOWN.join(', ')}.`,
      );
      whole.merge(report);
    }
  }
}

import type { ComponentChildren, JSX } from 'preact';

/** Gives screen readers one label in place of the children's icons, numbers and key hints. */
export function ScreenReaderLabel({ as, children }: { as: string; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <span class="visually-hidden">{as}</span>
      <span style={{ display: 'contents' }} aria-hidden="true">
        {children}
      </span>
    </>
  );
}

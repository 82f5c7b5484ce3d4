import type { LocalText } from '@holdline/shared/content/text';
import type { ComponentChildren, JSX } from 'preact';
import { packText } from '../../strings/t.ts';

interface HeadingProps {
  of: { name: LocalText; description: LocalText };
  picture: ComponentChildren;
  tag?: string;
}

export function Heading({ of, picture, tag }: HeadingProps): JSX.Element {
  return (
    <div class="codex-heading">
      {picture}
      <div class="grow">
        <h2>
          {packText(of.name)} {tag && <span class="tag">{tag}</span>}
        </h2>
        <p>{packText(of.description)}</p>
      </div>
    </div>
  );
}

export function Part({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="codex-part">
      <h3>{title}</h3>
      {children}
    </div>
  );
}

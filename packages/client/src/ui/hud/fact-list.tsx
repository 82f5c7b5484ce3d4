import type { JSX } from 'preact';
import type { Fact } from './facts/facts.ts';

export function FactList({ facts }: { facts: Fact[] }): JSX.Element {
  return (
    <ul class="tip-facts">
      {facts.map(({ name, text }, index) => (
        <li key={index}>
          {name !== undefined && <b>{name} </b>}
          {text}
        </li>
      ))}
    </ul>
  );
}

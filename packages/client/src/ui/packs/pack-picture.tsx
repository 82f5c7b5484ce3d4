import type { PackListing } from '@holdline/shared/protocol/http';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { mediaUrl } from '../../net/urls.ts';

function hueOf(id: string): number {
  return [...id].reduce((hue, letter) => (hue * 31 + 47 * (letter.codePointAt(0) ?? 0)) % 360, 0);
}

/** A banner with the name's first letter on a hill, in colours that the id gives. */
function Placeholder({ pack }: { pack: PackListing }): JSX.Element {
  const hue = hueOf(pack.id);
  return (
    <svg class="pack-picture" viewBox="0 0 160 90" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h160v90H0z" fill={`hsl(${hue} 60% 80%)`} />
      <circle cx="132" cy="22" r="10" fill="#fff4d6" />
      <path d="M0 58Q24 34 54 56T112 54 160 50v40H0z" fill={`hsl(${hue} 35% 62%)`} />
      <path d="M0 84Q80 52 160 82v8H0z" fill="#7cb84a" />
      <g stroke="#33211f" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
        <path d="M80 8v66M56 14h48" />
        <path d="M60 14h40v48L80 54 60 62z" fill={`hsl(${hue} 55% 38%)`} />
      </g>
      <text x="80" y="44" fill="#fff4d6" font-size="27" font-weight="600" text-anchor="middle">
        {[...pack.name][0]?.toUpperCase()}
      </text>
    </svg>
  );
}

export function PackPicture({ pack }: { pack: PackListing }): JSX.Element {
  const [broken, setBroken] = useState<string>();
  const { picture } = pack;
  if (!picture || picture === broken) return <Placeholder pack={pack} />;
  return (
    <img
      class="pack-picture"
      crossOrigin="anonymous"
      src={mediaUrl(picture)}
      alt=""
      loading="lazy"
      onError={() => setBroken(picture)}
    />
  );
}

import { BadValue } from '../values.ts';

const EXAMPLE = 'https://play.example.com';

/** Returns the origin as a browser sends it: in lower case, with no default port and no final slash. */
function parseOrigin(text: string): string {
  const refuse = (problem: string): never => {
    throw new BadValue(`"${text}" ${problem}.`);
  };
  if (text.includes('*')) refuse(`has a wildcard. List each origin in full, such as ${EXAMPLE}`);
  if (!/^https?:\/\//i.test(text)) refuse(`must begin with https:// or http://, as in ${EXAMPLE}`);
  if (!URL.canParse(text)) refuse(`is not an origin. Give a scheme, a host and perhaps a port, as in ${EXAMPLE}:8443`);
  const { origin, href } = new URL(text);
  // To drop the path silently would hide that every page of that host is let in.
  if (href !== `${origin}/`) refuse(`is more than an origin. Give ${origin}, which allows every page there`);
  return origin;
}

export function parseOrigins(text: string): string[] {
  const typed = text.split(/[\s,]+/).filter(Boolean);
  return [...new Set(typed.map(parseOrigin))];
}

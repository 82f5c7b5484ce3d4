import type { Request } from 'express';
import { TOKEN_HEADER } from '@holdline/shared/protocol/http';

/** A seat's token. The header keeps it out of a proxy's log, and the query is there for a plain link. */
export function tokenOf({ headers, query }: Request): string | undefined {
  const token = headers[TOKEN_HEADER] ?? query.token;
  return typeof token === 'string' ? token : undefined;
}

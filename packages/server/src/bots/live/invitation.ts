import { CODE_LENGTH } from '@holdline/shared/protocol/code';
import { codeAmongWords, leadingCode, secretIn } from '@holdline/shared/protocol/invitation';
import { UserError } from '../../user-error.ts';

const LINK = /(https?:\/\/[^\s#]*)?#\/(?:join|watch)\/([^?]*)(.*)/s;

export interface Invitation {
  code: string;
  /** The folder of the link's page, which is the server's unless the page is hosted elsewhere. */
  url?: string;
  invite?: string;
}

/** Reads a code as people type it, or an invite link. */
export function readInvitation(typed: string): Invitation {
  const text = typed.normalize('NFKC').trim();
  const [, page, path = codeAmongWords(text) ?? text, query = ''] = LINK.exec(text) ?? [];
  const code = leadingCode(path);
  if (code.length !== CODE_LENGTH || /\W/.test(code))
    throw new UserError(`"${typed}" is not a match's code. Give its ${CODE_LENGTH} characters, or an invite link.`);
  return { code, url: page && URL.parse('.', page)?.href, invite: secretIn(query, 'invite') };
}

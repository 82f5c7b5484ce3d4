import { failureOf } from '../../net/failure.ts';
import { stored } from '../../storage/stored.ts';
import { askPassword } from './password-dialog.tsx';

const password = stored('password', '');

/** A call that may need the server's password. It is given an empty one if the page has none. */
type Attempt<Result> = (password: string) => Promise<Result>;

/** A password of this many bytes fits any server's limits on a header and on a join's body. */
const SAFE_BYTES = 512;

const mayBeTooLong = (text: string): boolean => new TextEncoder().encode(text).length > SAFE_BYTES;

/** Uses the stored password and never prompts, so it suits background requests. */
export async function withKnownPassword<Result>(attempt: Attempt<Result>): Promise<Result> {
  const tried = password.peek();
  try {
    // A password that is too long makes the request invalid, so the call is retried without it. With any other, the
    // fault is the call's own, and a retry would be refused for the password.
    return await attempt(tried).catch((error: unknown) =>
      mayBeTooLong(tried) && failureOf(error) === 'invalid' ? attempt('') : Promise.reject(error),
    );
  } catch (error) {
    // A wrong password is cleared, because the server counts each use of it as a guess.
    if (failureOf(error) === 'password' && password.peek() === tried) password.value = '';
    throw error;
  }
}

/** Asks for the password for as long as the server refuses it, or until the player gives up. */
export async function withPassword<Result>(attempt: Attempt<Result>): Promise<Result> {
  for (let wasWrong = false; ; wasWrong = true) {
    try {
      return await withKnownPassword(attempt);
    } catch (error) {
      const typed = failureOf(error) === 'password' ? await askPassword(wasWrong) : null;
      if (typed === null) throw error;
      // The password is stored now, because a correct one may still be refused for another reason, such as a full
      // match.
      password.value = typed;
    }
  }
}

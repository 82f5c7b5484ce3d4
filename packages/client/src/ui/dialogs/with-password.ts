import { failureOf } from '../../net/failure.ts';
import { stored } from '../../storage/stored.ts';
import { askPassword } from './password-dialog.tsx';

const password = stored('password', '');

/** A call that may need the server's password. It is given an empty one if the page has none. */
type Attempt<Result> = (password: string) => Promise<Result>;

/** Never asks, so it suits a call that the player did not make. */
export async function withKnownPassword<Result>(attempt: Attempt<Result>): Promise<Result> {
  const tried = password.peek();
  try {
    // A password too long for a request makes the whole of it invalid.
    return await attempt(tried).catch((error: unknown) =>
      tried && failureOf(error) === 'invalid' ? attempt('') : Promise.reject(error),
    );
  } catch (error) {
    // Each use of a wrong one would count as a guess.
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
      // Kept at once, since a right one may still be refused for another reason, such as a full match.
      password.value = typed;
    }
  }
}

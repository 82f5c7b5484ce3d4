import { expect, test, vi } from 'vitest';
import { JoinFailure } from '../../net/failure.ts';
import { askPassword } from './password-dialog.tsx';
import { withPassword } from './with-password.ts';

vi.mock('./password-dialog.tsx', () => ({ askPassword: vi.fn() }));

/** A server whose password is `right`. It reads no request that is too long. */
const call = (isValid) => async (password) => {
  if (password.length > 8000) throw new JoinFailure('invalid');
  if (password !== 'right') throw new JoinFailure('password');
  if (!isValid) throw new JoinFailure('invalid');
  return 'done';
};

test('a password that is too long is a wrong one, and the right one outlasts an invalid call', async () => {
  askPassword.mockResolvedValueOnce('x'.repeat(9000)).mockResolvedValueOnce('right').mockResolvedValue(null);
  expect(await withPassword(call(true))).toBe('done');
  await expect(withPassword(call(false))).rejects.toThrow('invalid');
  expect(await withPassword(call(true))).toBe('done');
  expect(askPassword.mock.calls).toEqual([[false], [true]]);
});

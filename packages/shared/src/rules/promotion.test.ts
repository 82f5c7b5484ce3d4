import { expect, test } from 'vitest';
import { withPromotions } from './promotion.ts';

test('promotions are followed through every step, and round a circle once', () => {
  const promotions = { squire: ['knight'], knight: ['lord'], lord: ['knight'], archer: [] };
  const classes = Object.fromEntries(Object.entries(promotions).map(([id, to]) => [id, { id, promotions: to }]));
  expect(withPromotions({ classes }, [classes.squire]).map(({ id }) => id)).toEqual(['squire', 'knight', 'lord']);
});

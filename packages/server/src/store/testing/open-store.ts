import { onTestFinished } from 'vitest';
import { BackendStore } from '../backend-store.ts';
import { chooseBackend } from '../choose-backend.ts';
import { packOf } from './saves.ts';

/** A store that lasts as long as the test. */
export async function connect(location, leaseSeconds = 60) {
  const store = new BackendStore(await chooseBackend({ ...location, leaseSeconds }));
  onTestFinished(() => store.close());
  return store;
}

/** A store in a new place, with the pack "p" in it. */
export async function setUpStore(newPlace, leaseSeconds?) {
  const place = await newPlace();
  const store = await connect(place.location, leaseSeconds);
  await store.putPack(packOf('p', 'a.png'));
  const known = async (...codes) =>
    (await Promise.all(codes.map(async (code) => ((await store.knows(code)) ? code : [])))).flat();
  return { ...place, store, known };
}

import { onTestFinished } from 'vitest';
import { createLog } from '../../log.ts';

export const person = (name: string, device = `device of ${name}`, address = `address of ${name}`) => ({
  ...{ id: `id of ${name}`, name, seat: 0, connected: true, isProgram: false },
  identity: { device, address },
});

/** A store and a channel for several nodes. Either can be made to fail. */
export function fakeCluster() {
  const files = new Map();
  const listeners = [];
  const faults = { isStoreDown: false, areMessagesLost: false };
  const reach = async () => {
    if (faults.isStoreDown) throw new Error('The disk is full');
  };
  const store = {
    putDocument: (document) => reach().then(() => void files.set(document.id, structuredClone(document))),
    documents: () => reach().then(() => [...files.values()].filter(({ expiresAt }) => expiresAt > Date.now())),
    removeDocuments: (_, ids) => reach().then(() => ids.forEach((id) => files.delete(id))),
  };
  const channel = {
    subscribe: (_, listener) => listeners.push(listener),
    publish: (_, data) => faults.areMessagesLost || listeners.forEach((listener) => listener(structuredClone(data))),
  };
  return {
    files,
    faults,
    /** Starts one node's `Sanctions` or `Reports`. */
    async start(Kind, ...more) {
      const documents = new Kind({ store, log: createLog({ logLevel: 'silent' }) }, ...more);
      onTestFinished(() => documents.stop());
      await documents.start(channel);
      return documents;
    },
  };
}

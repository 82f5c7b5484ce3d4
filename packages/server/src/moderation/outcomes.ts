/** What an action can come to, with its HTTP status and its words for the operator. */
export const OUTCOMES = {
  announced: [200, 'The announcement was sent to every match.'],
  'announced-here': [200, 'Redis is away, so the announcement reached only the matches on this node.'],
  closed: [200, 'The match was closed.'],
  kicked: [200, 'They were removed, and cannot come back to that party.'],
  muted: [200, 'They are muted.'],
  banned: [200, 'They are banned, and were removed from every match.'],
  lifted: [200, 'The sanction was lifted.'],
  dismissed: [200, 'The report was dismissed.'],
  draining: [200, 'The drain has begun. Live matches go on.'],
  undrained: [200, 'The drain has ended.'],
  unsaved: [
    202,
    'It holds on this node, but the store is away. It is saved when the store is back, unless the server stops first.',
  ],
  invalid: [400, 'Nothing was done. A field was empty, too long or out of range.'],
  gone: [404, 'That match had already closed.'],
  'person-gone': [404, 'Nothing was done. That person has left.'],
  'report-gone': [404, 'That report was already dismissed, or has expired.'],
  'sanction-gone': [404, 'That sanction had already ended.'],
  'unknown-node': [404, 'Nothing was done. No live node has that name.'],
  'no-identity': [409, 'Nothing is known of their browser or their address, so they can only be kicked.'],
  'needs-address': [409, 'Nothing was done. They have no browser id, so a mute or a ban has to cover their address.'],
  'node-silent': [503, 'A node did not answer, so it may not have changed. Check the list of nodes, and try again.'],
} as const satisfies Record<string, [number, string]>;

export type Outcome = keyof typeof OUTCOMES;

export const isOutcome = (text: string): text is Outcome => Object.hasOwn(OUTCOMES, text);

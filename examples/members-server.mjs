// A server for members only, which posts each match's result to a webhook if WEBHOOK_URL is set.
//   MEMBERS=ada:secret,bob:hunter2 node examples/members-server.mjs
// PORT and CONTENT, a pack's folder, are optional.
// A member opens /api/login. The browser sends their password as plain text, so put HTTPS in front of a real one.
import { Buffer } from 'node:buffer';
import { createHash, randomUUID } from 'node:crypto';
import { createServer } from 'holdline/server';

const { MEMBERS, WEBHOOK_URL, PORT, CONTENT } = process.env;
if (!MEMBERS) {
  console.error('Set MEMBERS to names and passwords, such as MEMBERS=ada:secret,bob:hunter2');
  process.exit(1);
}

/** Hashes are compared, so that the time taken says nothing of a password. @param {string} text */
const hash = (text) => createHash('sha256').update(text).digest('hex');

/** Each member's pass, by the hash of their `name:password`. A restart ends the passes. */
const passes = new Map(MEMBERS.split(',').map((login) => [hash(login), randomUUID()]));
const validPasses = new Set([...passes.values()].map(hash));

const server = await createServer({
  port: PORT ? Number(PORT) : undefined,
  content: CONTENT,
  hooks: {
    // `auth` comes from the client, so it may be anything. Only `false` refuses.
    onJoin: ({ auth }) => typeof auth === 'string' && validPasses.has(hash(auth)),

    async onResult(result) {
      console.log(
        `Level ${result.level} was ${result.outcome} by ${result.players.map(({ name }) => name).join(', ')}`,
      );
      if (!WEBHOOK_URL) return;
      const response = await fetch(WEBHOOK_URL, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(result),
        signal: AbortSignal.timeout(4000),
      });
      // Holdline logs what a hook throws.
      if (!response.ok) throw new Error(`The webhook answered ${response.status}`);
    },
  },
});

// A route under /api has Holdline's limit on calls from one address, which slows guessing.
server.app.get('/api/login', (request, response) => {
  const login = Buffer.from(request.get('authorization')?.replace(/^Basic /, '') ?? '', 'base64').toString();
  const pass = passes.get(hash(login));
  // The web client keeps `auth`, and sends it with every join.
  if (pass) response.redirect(`../?auth=${pass}`);
  else response.status(401).set('WWW-Authenticate', 'Basic realm="Members"').send('This server is for members.');
});

// Signals are this program's to handle. Once the matches are saved, nothing is left running, so it exits.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void server.close());

console.log(`Members log in at ${server.url}/api/login`);

import { once } from 'node:events';
import { WebSocket } from 'ws';

const JOIN_ROOM = 10;

export function postJson(url: string, body: unknown, headers = {}) {
  return fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
}

/** Reserves a place in a match, and gives the address of its socket. */
export async function reserveSocket(url: string, code: string, options = {}, headers = {}) {
  const { processId, sessionId } = await (await postJson(`${url}matchmake/joinById/${code}`, options, headers)).json();
  return `${url.replace('http', 'ws')}${processId}/${code}?sessionId=${sessionId}`;
}

/** Joins without the SDK, to send what it wouldn't or to stop reading. */
export async function joinRaw(url: string, code: string, options = {}, { confirm = true } = {}) {
  const socket = new WebSocket(await reserveSocket(url, code, options));
  const frames: Buffer[] = [];
  socket.on('message', (frame: Buffer) => frames.push(frame));
  socket.on('error', () => {});
  const closed = new Promise<{ code: number; reason: string }>((resolve) =>
    socket.on('close', (code, reason) => resolve({ code, reason: String(reason) })),
  );
  await once(socket, 'message');
  if (confirm) socket.send(Uint8Array.of(JOIN_ROOM));
  return { socket, frames, closed };
}

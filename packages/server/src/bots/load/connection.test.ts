import { Room, Server } from '@colyseus/core';
import { t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { ROOM_NAME } from '@holdline/shared/protocol/constants';
import { MatchState } from '@holdline/shared/state/match-state';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MeasuredConnection } from './connection.ts';
import { WorkerContext } from './worker-context.ts';

test('reads the state of a newer server, which has one more field, with no warning', async () => {
  const NewerState = MatchState.extend({ weather: t.string().default('rain') }, 'NewerState');
  const http = createServer();
  const server = new Server({
    transport: new WebSocketTransport({ server: http }),
    greet: false,
    gracefullyShutdown: false,
  });
  server.define(
    ROOM_NAME,
    class extends Room {
      state = new NewerState();
    },
  );
  await server.listen(0, '127.0.0.1');
  onTestFinished(() => server.gracefullyShutdown(false));
  const warn = vi.spyOn(console, 'warn');

  const context = new WorkerContext({ url: `http://127.0.0.1:${http.address().port}` }, null);
  const connection = await MeasuredConnection.open(context, null, {});
  expect([connection.state.weather, warn.mock.calls]).toEqual(['rain', []]);
  await connection.close();
});

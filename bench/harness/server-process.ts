import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Calls, ServerOptions } from '../server/contract.ts';

const ANSWER_WITHIN_MS = 120_000;

export class ServerProcess {
  port = 0;
  private readonly data = mkdtempSync(join(tmpdir(), 'holdline-bench-'));
  private readonly child: ChildProcess;
  private readonly exited: Promise<unknown>;

  private constructor(readonly options: Omit<ServerOptions, 'data'>) {
    // Flags given to the benchmark, such as `--cpu-prof`, reach its servers too.
    const execArgv = [...process.execArgv, '--expose-gc'];
    this.child = fork(join(import.meta.dirname, 'server.js'), { execArgv, serialization: 'advanced' });
    this.exited = once(this.child, 'exit');
  }

  /** Starts a server, and stops it when `use` returns or throws. */
  static async with<Result>(
    options: Omit<ServerOptions, 'data'>,
    use: (server: ServerProcess) => Promise<Result>,
  ): Promise<Result> {
    const server = new ServerProcess(options);
    try {
      await server.answer();
      server.child.send({ ...options, data: server.data });
      server.port = (await server.answer()) as number;
      return await use(server);
    } finally {
      if (server.child.connected) server.child.disconnect();
      await server.exited;
      rmSync(server.data, { recursive: true, force: true });
    }
  }

  /** Wait for each call's answer before making the next. */
  call<Name extends keyof Calls>(name: Name, argument?: string): Promise<Awaited<ReturnType<Calls[Name]>>> {
    this.child.send([name, argument]);
    return this.answer() as Promise<Awaited<ReturnType<Calls[Name]>>>;
  }

  private async answer(): Promise<unknown> {
    const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
    const [{ result }] = await once(this.child, 'message', { signal });
    return result;
  }
}

import { Worker, type MessagePort } from 'node:worker_threads';
import { createBirpc, type BirpcReturn } from 'birpc';
import { UserError } from './user-error.ts';

type ErrorClass = new (message: string) => Error;

/** An error on its way to the other thread. A copied `Error` would lose its class. */
interface SentError {
  classIndex: number;
  message: string;
}

/**
 * Lets the other thread call `functions`, and returns that thread's functions. Call it at both ends, with the same
 * `errorClasses`: errors of these classes keep their class. When a worker exits, its pending calls are rejected.
 */
export function connectThread<Remote extends object>(
  port: Worker | MessagePort,
  functions: object = {},
  errorClasses: readonly ErrorClass[] = [UserError],
): BirpcReturn<Remote, object> {
  const encode = (error: unknown): SentError => ({
    classIndex: errorClasses.findIndex((errorClass) => error instanceof errorClass),
    message: error instanceof Error ? error.message : String(error),
  });
  const decode = (error: Error | SentError): Error =>
    error instanceof Error ? error : new (errorClasses[error.classIndex] ?? Error)(error.message);

  const rpc = createBirpc<Remote, object>(functions, {
    post: (message) => port.postMessage(message),
    on: (listener) => void port.on('message', listener),
    timeout: -1,
    resolver:
      (_, method) =>
      async (...args: unknown[]) => {
        try {
          return await method.apply(functions, args);
        } catch (error) {
          throw encode(error);
        }
      },
    onRequest: (_, send) => send().catch((error: Error | SentError) => Promise.reject(decode(error))),
  });

  if (port instanceof Worker) {
    let cause = new Error('The thread has stopped');
    port.on('error', (error: Error) => (cause = error)).on('exit', () => rpc.$close(cause));
  }
  return rpc;
}

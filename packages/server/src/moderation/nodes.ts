import { matchMaker, requestFromIPC, subscribeIPC } from '@colyseus/core';
import type { Log } from '../log.ts';
import type { Person } from '../match/people.ts';
import type { Cluster } from '../matchmaking/cluster/cluster.ts';
import type { Directory } from '../matchmaking/directory.ts';
import type { LocalRooms } from '../rooms/local-rooms.ts';

const channelOf = (processId: string): string => `holdline:operator:${processId}`;

export interface NodeAddress {
  /** Colyseus's process id. */
  id: string;
  /** Its `--node-name`, or else its address in the cluster. Empty for a lone server with no name. */
  name: string;
  isThisNode: boolean;
}

export interface NodeStatus {
  draining: boolean;
  /** Lobbies and battles. An ended match has nothing to lose by a restart. */
  matchesLeft: number;
  problems: string[];
}

export interface OnlinePerson extends Person {
  code: string;
}

/** What one node can ask of another. */
interface NodeCalls {
  status(): NodeStatus;
  people(): Promise<OnlinePerson[]>;
  drain(isDraining: boolean): boolean;
}

export interface NodeParts {
  settings: { nodeName?: string };
  log: Log;
  rooms: LocalRooms;
  directory: Directory;
  cluster: Cluster | null;
  listProblems(): string[];
}

/** The operator's line to each node. Every node answers, even one that has no admin page. */
export class Nodes {
  private readonly local: NodeCalls;

  constructor(private readonly parts: NodeParts) {
    const { rooms, directory, log } = parts;
    const peopleIn = async (code: string): Promise<OnlinePerson[]> =>
      (await directory.people(code).catch(() => [])).map((person) => ({ ...person, code }));
    this.local = {
      status: () => ({
        draining: rooms.isDraining,
        matchesLeft: rooms.all().filter(({ summary }) => !['won', 'lost'].includes(summary.listing.phase)).length,
        problems: parts.listProblems(),
      }),
      people: async () => (await Promise.all(rooms.records().map(({ roomId }) => peopleIn(roomId)))).flat(),
      drain(isDraining) {
        if (isDraining !== rooms.isDraining)
          log.info(isDraining ? 'Draining: new matches are refused' : 'No longer draining');
        rooms.isDraining = isDraining;
        return true;
      },
    };
  }

  async start(): Promise<void> {
    await subscribeIPC(matchMaker.presence, channelOf(matchMaker.processId), (method, args) =>
      this.run(method as keyof NodeCalls, args),
    );
  }

  async list(): Promise<NodeAddress[]> {
    const { cluster, settings } = this.parts;
    const nodes = ((await cluster?.liveNodes()) ?? []).map(({ id, name, host, port }) => ({
      id,
      name: name || `${host}:${port}`,
      isThisNode: id === matchMaker.processId,
    }));
    if (!nodes.some(({ isThisNode }) => isThisNode))
      nodes.push({ id: matchMaker.processId, name: settings.nodeName ?? '', isThisNode: true });
    return nodes.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  }

  /** Null if the node does not answer. */
  async ask<Method extends keyof NodeCalls>(
    { id, isThisNode }: NodeAddress,
    method: Method,
    ...args: Parameters<NodeCalls[Method]>
  ): Promise<Awaited<ReturnType<NodeCalls[Method]>> | null> {
    if (!isThisNode && !this.parts.cluster?.isReachable) return null;
    const answer = isThisNode
      ? this.run(method, args)
      : requestFromIPC(matchMaker.presence, channelOf(id), method, args).catch(() => null);
    return (await answer) as Awaited<ReturnType<NodeCalls[Method]>> | null;
  }

  /** Everybody in a live match. It takes one message for each node, however many matches there are. */
  async people(): Promise<OnlinePerson[]> {
    const answers = await Promise.all((await this.list()).map((node) => this.ask(node, 'people')));
    return answers.flatMap((people) => people ?? []);
  }

  private run(method: keyof NodeCalls, args: unknown[]): unknown {
    return (this.local[method] as (...args: unknown[]) => unknown)(...args);
  }
}

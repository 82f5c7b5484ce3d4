import type { Socket } from 'node:net';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { REASONS } from '@holdline/shared/protocol/answers';
import { JOIN_REFUSALS } from '@holdline/shared/protocol/join-refusals';
import type { Farewell } from '@holdline/shared/protocol/messages';

const SECONDS_BUCKETS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1];

const REFUSALS = {
  request: REASONS,
  join: Object.keys(JOIN_REFUSALS),
  http: Object.keys(JOIN_REFUSALS),
  socket: ['invalid', 'rate_limited'],
};
const REPORT_OUTCOMES = ['kept', 'dropped', 'not_taken'] as const;
export type ReportOutcome = (typeof REPORT_OUTCOMES)[number];
const SANCTION_KINDS = ['host_kick', 'kick', 'mute', 'ban'];
// This is a record so that the compiler finds a missing reason.
const FAREWELLS: Record<Farewell, 0> = {
  replaced: 0,
  kicked: 0,
  kicked_by_admin: 0,
  banned: 0,
  restarting: 0,
  too_slow: 0,
  flooding: 0,
  idle: 0,
  closed_by_admin: 0,
  crashed: 0,
};

const processRegistry = new Registry();

/** Adds Node's own figures to `/metrics`. Their observers can't be stopped, so this is for a process that is all ours. */
export function measureProcess(): void {
  collectDefaultMetrics({ register: processRegistry, eventLoopMonitoringPrecision: 100 });
}

export class Metrics {
  readonly registry = new Registry();

  readonly tickSeconds = this.histogram('tick_duration_seconds', 'Time taken by one turn of the ticker');
  readonly latenessSeconds = this.histogram('tick_lateness_seconds', 'How late each turn of the ticker began');
  readonly requests = this.counter('requests_total', 'Requests received in matches');
  readonly refusals = this.counter('refusals_total', 'Refused requests, joins and HTTP calls', ['kind', 'reason']);
  readonly dismissals = this.counter('dismissals_total', 'Connections that the server closed', ['reason']);
  readonly roomsClosed = this.counter('rooms_closed_total', 'Rooms that have closed', ['reason']);
  readonly reports = this.counter('reports_total', 'Reports that players have made', ['outcome']);
  readonly sanctions = this.counter('sanctions_total', 'Kicks, mutes and bans', ['kind']);

  private readonly sent = this.counter('sent_bytes_total', 'Bytes sent on game connections');
  private readonly received = this.counter('received_bytes_total', 'Bytes received on game connections');
  /** Each open socket's totals when they were last counted. */
  private readonly sockets = new Map<Socket, { sent: number; received: number }>();

  constructor() {
    this.gauge('clients', 'Open game connections', () => this.sockets.size);
    // Prometheus sees no increase in a series that first appears at 1, so an alert would miss the first event.
    for (const [kind, reasons] of Object.entries(REFUSALS))
      for (const reason of reasons) this.refusals.inc({ kind, reason }, 0);
    for (const reason of Object.keys(FAREWELLS)) this.dismissals.inc({ reason }, 0);
    for (const outcome of REPORT_OUTCOMES) this.reports.inc({ outcome }, 0);
    for (const kind of SANCTION_KINDS) this.sanctions.inc({ kind }, 0);
  }

  private counter(name: string, help: string, labelNames: string[] = []): Counter {
    return new Counter({ name: `holdline_${name}`, help, labelNames, registers: [this.registry] });
  }

  gauge(name: string, help: string, read: () => number): void {
    const collect = (): void => gauge.set(read());
    const gauge: Gauge = new Gauge({ name: `holdline_${name}`, help, collect, registers: [this.registry] });
  }

  /** Counts a socket's traffic. The socket keeps its own totals, so sending needs no extra work. */
  watchSocket(socket: Socket): void {
    this.sockets.set(socket, { sent: 0, received: 0 });
    socket.once('close', () => {
      this.countBytes(socket);
      this.sockets.delete(socket);
    });
  }

  render(): Promise<string> {
    for (const socket of this.sockets.keys()) this.countBytes(socket);
    return Registry.merge([processRegistry, this.registry]).metrics();
  }

  private countBytes(socket: Socket): void {
    const counted = this.sockets.get(socket);
    if (!counted) return;
    // A socket's total drops when it is destroyed with data still queued.
    this.sent.inc(Math.max(socket.bytesWritten - counted.sent, 0));
    this.received.inc(socket.bytesRead - counted.received);
    this.sockets.set(socket, { sent: socket.bytesWritten, received: socket.bytesRead });
  }

  private histogram(name: string, help: string): Histogram {
    return new Histogram({ name: `holdline_${name}`, help, buckets: SECONDS_BUCKETS, registers: [this.registry] });
  }
}

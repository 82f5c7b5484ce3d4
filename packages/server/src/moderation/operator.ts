import type { Log } from '../log.ts';
import type { Cluster } from '../matchmaking/cluster/cluster.ts';
import type { Directory } from '../matchmaking/directory.ts';
import type { Metrics } from '../metrics.ts';
import type { PackRegistry } from '../rooms/pack-registry.ts';
import type { Nodes } from './nodes.ts';
import type { Reports } from './reports.ts';
import type { Sanctions } from './sanctions.ts';

/** What the operator's views and actions work with. The admin page and the JSON routes share both. */
export interface Operator {
  log: Log;
  metrics: Metrics;
  directory: Directory;
  cluster: Cluster | null;
  packs: PackRegistry;
  nodes: Nodes;
  sanctions: Sanctions;
  reports: Reports;
}

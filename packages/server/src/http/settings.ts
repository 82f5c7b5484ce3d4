/** The server's settings that routes read. */
export interface HttpSettings {
  maxMessageBytes: number;
  trustProxy?: string;
  password?: string;
  /** Whether the password also guards lists, results and replays. */
  private: boolean;
  adminPassword?: string;
  operatorKey?: string;
  allowOrigins?: string[];
  redis?: string;
  publicAddress?: string;
  nodeName?: string;
}

import type { Share } from '../../store/place.js';

/** A share of the games whose players can reach this process. */
export interface Connection {
  readonly share: Share;
  /** Every action sent before this has arrived, and has been looked at. */
  readonly heardAt: number;
  /** Since when its players may have been unable to reach the bot, until that time has been given back. */
  readonly silentSince: number | undefined;
  /** Its servers that are in an outage. */
  readonly unavailable: readonly string[];
}

/** All that the referee is told about the outside world. */
export interface Reach {
  connections(): Connection[];

  /** Asks for a sign of life, so that `heardAt` moves on. */
  probe(connection: Connection): void;
  /** Records that the time since its `silentSince` has been given back. */
  markTimeGivenBack(connection: Connection): void;
}

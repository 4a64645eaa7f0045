import type { Side } from '../rules/index.js';

/**
 * What a game means for its match: a winner, a draw, or a first turn never played. One that is `called-off`
 * is played again; one is `stopped` when its match has been decided without it.
 */
export type GameOutcome = Side | 'draw' | `${Side}-absent` | 'called-off' | 'stopped';

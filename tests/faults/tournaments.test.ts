import { expect, it } from 'vitest';
import { playTournamentsThroughKills } from '../../harness/tournament-kills.js';
import { openRoom } from '../support/room.js';

it(
  'plays a cup of 14 and a league to the end through kills, no-shows and a withdrawal',
  { timeout: 400_000 },
  async () => {
    const { discord, db, url } = await openRoom({ keepFiles: false });
    const entries = [
      { format: 'cup', players: 14, games: 1, pace: '30s' },
      { format: 'league', players: 6, games: 1, pace: '3+2' },
    ] as const;
    const { killed, results } = await playTournamentsThroughKills(discord, db, {
      url,
      entries,
      kills: 2,
      seed: 1,
    });
    expect(killed).toBe(2);
    for (const { withdrawals } of results) expect(withdrawals).toEqual(['absent', 'left']);
  },
);

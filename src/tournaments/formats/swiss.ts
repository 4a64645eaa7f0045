/** The Swiss, in which each round pairs players who have about the same score and have not met. */
import { slotsOf } from '../judge.js';
import { isOver, opponentsIn, type Match } from '../match.js';
import { tableOf } from '../table.js';
import { incidentsOf, sitsOut, withdrawalOf, type History, type Pairing, type Seed } from '../tournament.js';
import type { Format, Layout } from './format.js';
import { pairSwiss, type Contender } from './swiss-pairing.js';

const TIE_BREAKS = ['buchholz', 'sonnebornBerger', 'lot'] as const;

/** A match's id is its round and its place in it, as in `R3.12`. */
function roundInId({ matchId }: Pairing): number {
  return parseInt(matchId.slice(1));
}

function contenderOf(player: Seed, points: number, matches: readonly Match[]): Contender {
  const own = matches.filter(({ players }) => players.includes(player));
  const pairs = own.map(opponentsIn).filter((pair) => pair !== undefined);
  return {
    player,
    points,
    met: pairs.map(([south, north]) => (south === player ? north : south)),
    sides: pairs.map(([south]) => (south === player ? 'south' : 'north')),
    hadBye: own.length > pairs.length,
  };
}

function nextRound(history: History, { pools }: Layout): Pairing[] {
  const { table, matches } = pools[0]!;
  const round = history.round + 1;
  const contenders = table
    .filter(({ player }) => !withdrawalOf(history, player) && !sitsOut(history, player, round))
    .map(({ player, points }) => contenderOf(player, points, matches));
  return pairSwiss(contenders).map((players, index) => ({ matchId: `R${round}.${index + 1}`, players }));
}

export const SWISS: Format = {
  mostPlayers: 128,
  usualTerms: {},
  layOut(history, judge) {
    const players = [...history.entrants.keys()];
    const matches = history.pairings.map((pairing) => {
      const round = roundInId(pairing);
      return judge({
        id: pairing.matchId,
        stage: { kind: 'swiss', round },
        round,
        players: slotsOf(pairing),
      });
    });
    const isStopped = incidentsOf(history, 'stop').length > 0;
    const roundsToPair = isStopped ? 0 : (history.terms.rounds ?? 1) - history.round;
    const table = tableOf(history, players, matches, TIE_BREAKS);
    const finished = roundsToPair === 0 && matches.every(isOver);
    const pool = {
      id: 'A',
      players,
      matches,
      struck: [],
      table,
      tieBreaks: TIE_BREAKS,
      qualifiers: 0,
      finished,
    };
    return { pools: [pool], bracket: [], roundsToPair };
  },
  pairing: {
    // Enough to leave one player unbeaten, and at least three where there are the opponents for it.
    usualRounds: (players) =>
      Math.min(Math.max(3, Math.ceil(Math.log2(players))), players - 1 + (players % 2)),
    nextRound,
  },
};

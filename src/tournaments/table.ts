import type { Entrant, Seed } from './tournament.js';
import { opponentsIn, type Match } from './match.js';

/** In the order in which they apply to players level on points. */
const TIE_BREAKS = ['headToHead', 'difference', 'sonnebornBerger', 'lot'] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

export interface Tally {
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly points: number;
  /** Games won less games lost. */
  readonly difference: number;
}

export interface TableRow extends Tally, Readonly<Record<TieBreak, number>> {
  readonly player: Seed;
  /** The tie-breaks that part this row from those above and below it. None if points were enough. */
  readonly decidedBy: readonly TieBreak[];
}

/** A decided match, as one of its players had it. */
interface Meeting {
  readonly opponent: Seed;
  readonly points: number;
  readonly difference: number;
}

function sum(meetings: readonly Meeting[], value: (meeting: Meeting) => number): number {
  return meetings.reduce((total, meeting) => total + value(meeting), 0);
}

function meetingsByPlayer(matches: readonly Match[]): Meeting[][] {
  const meetings: Meeting[][] = [];
  for (const match of matches) {
    const { result, score } = match;
    const opponents = opponentsIn(match);
    if (!result || !opponents) continue;
    const drawn = result.winner === null && result.how !== 'neither';
    opponents.forEach((player, own) => {
      const points = drawn ? 0.5 : Number(result.winner === player);
      (meetings[player] ??= []).push({
        opponent: opponents[1 - own]!,
        points,
        difference: score[own]! - score[1 - own]!,
      });
    });
  }
  return meetings;
}

function tally(meetings: readonly Meeting[]): Tally {
  const count = (worth: number): number => meetings.filter(({ points }) => points === worth).length;
  return {
    won: count(1),
    drawn: count(0.5),
    lost: count(0),
    points: sum(meetings, ({ points }) => points),
    difference: sum(meetings, ({ difference }) => difference),
  };
}

/** For each seed below `size`. */
export function talliesOf(size: number, matches: readonly Match[]): Tally[] {
  const meetings = meetingsByPlayer(matches);
  return Array.from({ length: size }, (_, player) => tally(meetings[player] ?? []));
}

type Figures = Omit<TableRow, 'decidedBy'>;

/** Undefined unless the two are level on points. */
function partedBy(row: Figures, other: Figures | undefined): TieBreak | undefined {
  return other?.points === row.points ? TIE_BREAKS.find((key) => row[key] !== other[key]) : undefined;
}

function byRank(one: Figures, other: Figures): number {
  const key = partedBy(one, other) ?? 'points';
  return other[key] - one[key];
}

/** The best first. `matches` are those among `players`. */
export function tableOf(
  players: readonly Seed[],
  matches: readonly Match[],
  entrants: readonly Entrant[],
): TableRow[] {
  const byPlayer = meetingsByPlayer(matches);
  const records = players.map((player) => ({ player, meetings: byPlayer[player] ?? [] }));
  const totals = new Map(records.map(({ player, meetings }) => [player, tally(meetings).points]));
  const rows = records.map(({ player, meetings }) => ({
    player,
    ...tally(meetings),
    headToHead: sum(meetings, (met) => (totals.get(met.opponent) === totals.get(player) ? met.points : 0)),
    sonnebornBerger: sum(meetings, (met) => met.points * totals.get(met.opponent)!),
    lot: entrants[player]!.lot,
  }));
  return rows.sort(byRank).map((row, index) => {
    const used = [partedBy(row, rows[index - 1]), partedBy(row, rows[index + 1])];
    return { ...row, decidedBy: TIE_BREAKS.filter((key) => used.includes(key)) };
  });
}

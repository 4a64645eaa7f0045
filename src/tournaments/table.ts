import { isSeed, type Match } from './match.js';
import { withdrawalOf, type History, type MatchRecord, type Seed } from './tournament.js';

export type TieBreak = 'headToHead' | 'difference' | 'buchholz' | 'sonnebornBerger' | 'lot';

export interface Tally extends MatchRecord {
  readonly points: number;
  /** Games won less games lost. */
  readonly difference: number;
}

export interface TableRow extends Tally, Readonly<Record<TieBreak, number>> {
  readonly player: Seed;
  /** A player who has left is ranked below all who have stayed. */
  readonly hasLeft: boolean;
  /** The tie-breaks that part this row from those above and below it. None if points were enough. */
  readonly decidedBy: readonly TieBreak[];
}

/** A decided match, as one of its players had it. */
interface Meeting {
  /** Null for a bye. */
  readonly opponent: Seed | null;
  readonly points: number;
  readonly difference: number;
}

function sum(meetings: readonly Meeting[], value: (meeting: Meeting) => number): number {
  return meetings.reduce((total, meeting) => total + value(meeting), 0);
}

function meetingsByPlayer(matches: readonly Match[]): Meeting[][] {
  const meetings: Meeting[][] = [];
  for (const { result, score, players, stage } of matches) {
    // A bye in a bracket is a round skipped. In a Swiss it is a point.
    if (!result || (result.how === 'bye' && stage.kind === 'knockout')) continue;
    const drawn = result.winner === null && result.how !== 'neither';
    players.forEach((player, own) => {
      const opponent = players[1 - own]!;
      if (!isSeed(player)) return;
      (meetings[player] ??= []).push({
        opponent: isSeed(opponent) ? opponent : null,
        points: drawn ? 0.5 : Number(result.winner === player),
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

/** For each entrant. */
export function talliesOf({ entrants }: History, matches: readonly Match[]): Tally[] {
  const meetings = meetingsByPlayer(matches);
  return entrants.map((_, player) => tally(meetings[player] ?? []));
}

type Figures = Omit<TableRow, 'decidedBy'>;

/** The best first. `matches` are those among `players`, and `tieBreaks` apply in turn to those level on points. */
export function tableOf(
  history: History,
  players: readonly Seed[],
  matches: readonly Match[],
  tieBreaks: readonly TieBreak[],
): TableRow[] {
  const byPlayer = meetingsByPlayer(matches);
  const records = players.map((player) => ({ player, meetings: byPlayer[player] ?? [] }));
  const totals = new Map<Seed | null, number>(
    records.map((each) => [each.player, tally(each.meetings).points]),
  );
  const totalOf = (player: Seed | null): number => totals.get(player) ?? 0;
  const rows = records.map(({ player, meetings }): Figures => ({
    player,
    ...tally(meetings),
    hasLeft: withdrawalOf(history, player)?.fromPool ?? false,
    headToHead: sum(meetings, (met) => (totalOf(met.opponent) === totalOf(player) ? met.points : 0)),
    buchholz: sum(meetings, (met) => totalOf(met.opponent)),
    sonnebornBerger: sum(meetings, (met) => met.points * totalOf(met.opponent)),
    lot: history.entrants[player]!.lot,
  }));

  function partedBy(row: Figures, other: Figures | undefined): TieBreak | undefined {
    const isLevel = other?.points === row.points && other.hasLeft === row.hasLeft;
    return isLevel ? tieBreaks.find((key) => row[key] !== other[key]) : undefined;
  }

  rows.sort((one, other) => {
    const key = partedBy(one, other) ?? 'points';
    return Number(one.hasLeft) - Number(other.hasLeft) || other[key] - one[key];
  });
  return rows.map((row, index) => {
    const used = [partedBy(row, rows[index - 1]), partedBy(row, rows[index + 1])];
    return { ...row, decidedBy: tieBreaks.filter((key) => used.includes(key)) };
  });
}

import { frontRow, pitIndex, QUEEN_PITS, rowsSeenBy, SIDES, TOTAL_SEEDS, type Side } from './board.js';
import { bytes, FLAGS, NORTH, storePosition } from './core/frames.js';
import { isNeverBlocked } from './core/starts.js';
import { occupiedFrontPits, seedsIn, type Position } from './position.js';
import { accept, refuse, type Result } from './result.js';
import { DEFAULT_RULES, RULESETS, type RulesetId } from './rulesets.js';
import { excerpt, plainText } from './text.js';

export type PositionRefusal =
  | { readonly reason: 'position-fields' | 'position-rows' | 'position-both-empty' }
  | { readonly reason: 'position-side' | 'position-reserves' | 'position-queens'; readonly text: string }
  | { readonly reason: 'position-blocked'; readonly text: string }
  | { readonly reason: 'position-seeds'; readonly seeds: number }
  | { readonly reason: 'position-reserve-size'; readonly most: number }
  | { readonly reason: 'position-reserve-turn'; readonly south: number; readonly north: number }
  | { readonly reason: 'position-empty-queen' | 'position-never-blocked'; readonly pit: string }
  | { readonly reason: 'position-no-queen' };

const ROWS = rowsSeenBy('south');
const MAX_LENGTH = 1000;

export function writePosition(position: Position): string {
  const { toMove, reserves, queens, blocked } = position;
  return [
    ROWS.map((row) => row.map((pit) => seedsIn(position, pit)).join(',')).join('/'),
    toMove === 'south' ? 'S' : 'N',
    `${reserves.south},${reserves.north}`,
    (queens.south ? 'Q' : '') + (queens.north ? 'q' : '') || '-',
    blocked ?? '-',
  ].join(' ');
}

function readSeeds(text: string): number[] | undefined {
  if (!/^(\d{1,3}(,\d{1,3}){7}(\/(?!$)|$)){4}$/.test(text)) return undefined;
  const counts = text.split(/[,/]/).map(Number);
  const seeds = counts.map(() => 0);
  ROWS.flat().forEach((pit, index) => (seeds[pitIndex(pit)] = counts[index]!));
  return seeds;
}

function impossibility(position: Position): PositionRefusal | undefined {
  const { reserve, hasQueen } = RULESETS[position.rules];
  const { south, north } = position.reserves;
  const seeds = position.seeds.reduce((sum, count) => sum + count, south + north);
  if (seeds !== TOTAL_SEEDS) return { reason: 'position-seeds', seeds };
  if (Math.max(south, north) > reserve) return { reason: 'position-reserve-size', most: reserve };
  // South places first, so South is one seed behind exactly when North is about to place.
  const behind = position.toMove === 'north' && north > 0 ? 1 : 0;
  if (south !== north - behind) return { reason: 'position-reserve-turn', south, north };

  for (const side of SIDES.filter((side) => position.queens[side])) {
    if (!hasQueen) return { reason: 'position-no-queen' };
    if (seedsIn(position, QUEEN_PITS[side]) === 0)
      return { reason: 'position-empty-queen', pit: QUEEN_PITS[side] };
  }
  const bothEmpty = SIDES.every((side) => occupiedFrontPits(position, side).length === 0);
  return bothEmpty ? { reason: 'position-both-empty' } : undefined;
}

/** Reads a written position, and refuses one that no game of these rules could reach. */
export function readPosition(
  text: string,
  rules: RulesetId = DEFAULT_RULES,
): Result<Position, PositionRefusal> {
  const read = readSavedPosition(text, rules);
  if (!read.ok || !read.value.blocked) return read;
  const pit = read.value.blocked;
  storePosition(read.value, 0);
  const spared = isNeverBlocked(RULESETS[rules], 0, bytes[FLAGS]! & NORTH, pitIndex(pit) & 15);
  return spared ? refuse({ reason: 'position-never-blocked', pit }) : read;
}

/**
 * Reads the start of a saved game. Version 1.0.0 let a game start with any occupied front pit blocked,
 * and such games must still open.
 */
export function readSavedPosition(text: string, rules: RulesetId): Result<Position, PositionRefusal> {
  if (text.length > MAX_LENGTH) return refuse({ reason: 'position-fields' });
  const fields = plainText(text)
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/^[\s"'`]+|[\s"'`]+$/g, '')
    .replace(/\s*([,/])\s*/g, '$1')
    .split(/\s+/);
  if (fields.length !== 5) return refuse({ reason: 'position-fields' });
  const [rows, side, reserves, queens, blocked] = fields as [string, string, string, string, string];

  const seeds = readSeeds(rows);
  if (!seeds) return refuse({ reason: 'position-rows' });
  if (!/^[SN]$/i.test(side)) return refuse({ reason: 'position-side', text: excerpt(side) });
  if (!/^\d{1,3},\d{1,3}$/.test(reserves))
    return refuse({ reason: 'position-reserves', text: excerpt(reserves) });
  // Two letters can only mean both queens, so their case does not matter.
  if (!/^(-|q{1,2})$/i.test(queens)) return refuse({ reason: 'position-queens', text: excerpt(queens) });

  const toMove: Side = side.toUpperCase() === 'S' ? 'south' : 'north';
  const [south, north] = reserves.split(',').map(Number) as [number, number];
  const position: Position = {
    rules,
    seeds,
    toMove,
    reserves: { south, north },
    queens: { south: queens.length === 2 || queens === 'Q', north: queens.length === 2 || queens === 'q' },
    blocked: frontRow(toMove).find((pit) => pit.toLowerCase() === blocked.toLowerCase()) ?? null,
  };
  const impossible = impossibility(position);
  if (impossible) return refuse(impossible);

  const mayBeBlocked =
    position.blocked && RULESETS[rules].blocksPits && north === 0 && seedsIn(position, position.blocked) > 0;
  return blocked === '-' || mayBeBlocked
    ? accept(position)
    : refuse({ reason: 'position-blocked', text: excerpt(blocked) });
}

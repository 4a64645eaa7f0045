import {
  applyTurn,
  backRow,
  frontRow,
  legalTurns,
  occupiedFrontPits,
  QUEEN_PITS,
  seedsIn,
  traceMove,
  type Pit,
  type Position,
  type Side,
  type Turn,
} from '../rules/index.js';

/**
 * The ideas that explain why one turn is better than another. Each is a count that a player can check on
 * the board, and is here because it wins games in self-play: bench/ideas.ts measures by how much.
 */

/** In the order in which they are taught. */
export const IDEAS = ['open-pit', 'front-row', 'bait', 'threat', 'queen'] as const;
export type Idea = (typeof IDEAS)[number];

/** What an idea sees in one turn. */
export interface Fact {
  readonly turn: Turn;
  /**
   * - `open-pit`: the most seeds that one reply can capture.
   * - `front-row`: the fewest occupied front pits that a reply can leave the mover.
   * - `bait`: the opponent must capture, and whatever they take, the mover can then take at least this many
   *   seeds more. 0 if the turn is no bait.
   * - `threat`: the seeds that the mover can capture next, whatever the reply.
   * - `queen`: the seeds in the mover's queen after the turn; 0 if she no longer stands.
   */
  readonly count: number;
  /** The pits to point at, on the board just after the turn. */
  readonly pits: readonly Pit[];
  /** The play after the turn that bears the count out. For `queen`, a reply that takes her, if there is one. */
  readonly sequel: readonly Turn[];
}

/** Two turns from one position, and the idea by which one is better. */
export interface Contrast {
  readonly idea: Idea;
  readonly better: Fact;
  readonly worse: Fact;
}

/** A turn and what it does. A trace would also say, at several times the cost. */
interface Play {
  readonly before: Position;
  readonly turn: Turn;
  readonly after: Position;
  readonly captured: number;
}

interface Measure {
  readonly read: (play: Play, replies: readonly Play[]) => Omit<Fact, 'turn'>;
  readonly favours: (one: Fact, other: Fact) => boolean;
}

const NOTHING = { count: 0, pits: [], sequel: [] };
/** A front row with at most this many occupied pits is thin. */
export const THIN_ROW = 3;
/** The rarer and more specific ideas come first: a queen left to be taken is an open pit too. */
const NAMING_ORDER: readonly Idea[] = ['queen', 'bait', 'open-pit', 'front-row', 'threat'];

/** A side's seeds, on the board and in reserve. */
export function seedsHeld(position: Position, side: Side): number {
  const pits = [...frontRow(side), ...backRow(side)];
  return pits.reduce((sum, pit) => sum + seedsIn(position, pit), position.reserves[side]);
}

function playOf(before: Position, turn: Turn): Play {
  const after = applyTurn(before, turn);
  return {
    before,
    turn,
    after,
    captured: seedsHeld(after, before.toMove) - seedsHeld(before, before.toMove),
  };
}

function playsFrom(position: Position): Play[] {
  return legalTurns(position).map((turn) => playOf(position, turn));
}

function pitsCaptured({ before, turn }: Play): Pit[] {
  return traceMove(before, turn).steps.flatMap((step) => (step.kind === 'capture' ? [step.from] : []));
}

function lowest<Item>(items: readonly Item[], value: (item: Item) => number): Item | undefined {
  const values = items.map(value);
  return items[values.indexOf(Math.min(...values))];
}

function biggestCapture(plays: readonly Play[]): Play | undefined {
  return lowest(
    plays.filter(({ captured }) => captured > 0),
    ({ captured }) => -captured,
  );
}

/** The reply after which `gain` is least, and the mover's biggest capture then. Undefined unless every reply leaves a gain. */
function leastExchange(
  replies: readonly Play[],
  gain: (reply: Play, capture: Play) => number,
): { reply: Play; capture: Play; count: number } | undefined {
  const exchanges = [];
  for (const reply of replies) {
    const capture = biggestCapture(playsFrom(reply.after));
    if (!capture || gain(reply, capture) <= 0) return undefined;
    exchanges.push({ reply, capture, count: gain(reply, capture) });
  }
  return lowest(exchanges, ({ count }) => count);
}

function isQueenSafe({ count, sequel }: Fact): boolean {
  return count > 0 && sequel.length === 0;
}

const MEASURES: Readonly<Record<Idea, Measure>> = {
  'open-pit': {
    read(_, replies) {
      const reply = biggestCapture(replies);
      return reply ? { count: reply.captured, pits: pitsCaptured(reply), sequel: [reply.turn] } : NOTHING;
    },
    favours: (one, other) => one.count < other.count,
  },
  'front-row': {
    read({ before: { toMove }, after }, replies) {
      const captures = replies.filter(({ captured }) => captured > 0);
      const reply = lowest(captures, (each) => occupiedFrontPits(each.after, toMove).length);
      const pits = occupiedFrontPits(reply?.after ?? after, toMove);
      return { count: pits.length, pits, sequel: reply ? [reply.turn] : [] };
    },
    favours: (one, other) => one.count > other.count && other.count <= THIN_ROW,
  },
  bait: {
    read(_, replies) {
      if (replies.some(({ captured }) => captured === 0)) return NOTHING;
      const least = leastExchange(replies, (reply, capture) => capture.captured - reply.captured);
      if (!least) return NOTHING;
      const { count, reply, capture } = least;
      return { count, pits: pitsCaptured(reply), sequel: [reply.turn, capture.turn] };
    },
    favours: (one, other) => one.count > 0 && other.count === 0,
  },
  threat: {
    read(_, replies) {
      const least = leastExchange(replies, (_reply, capture) => capture.captured);
      if (!least) return NOTHING;
      const { count, reply, capture } = least;
      return { count, pits: pitsCaptured(capture), sequel: [reply.turn, capture.turn] };
    },
    favours: (one, other) => one.count > other.count,
  },
  queen: {
    read({ before: { toMove }, after }, replies) {
      const pit = QUEEN_PITS[toMove];
      if (!after.queens[toMove]) return { ...NOTHING, pits: [pit] };
      const capture = replies.find((reply) => !reply.after.queens[toMove]);
      return { count: seedsIn(after, pit), pits: [pit], sequel: capture ? [capture.turn] : [] };
    },
    favours: (one, other) => isQueenSafe(one) && !isQueenSafe(other),
  },
};

/** What an idea sees in a turn: against every reply, or only against `reply` if one is given. */
export function factOf(idea: Idea, position: Position, turn: Turn, reply?: Turn): Fact {
  const play = playOf(position, turn);
  const replies = reply ? [playOf(play.after, reply)] : playsFrom(play.after);
  return { turn, ...MEASURES[idea].read(play, replies) };
}

export function favours(idea: Idea, one: Fact, other: Fact): boolean {
  return MEASURES[idea].favours(one, other);
}

/**
 * Undefined unless the idea favours the first turn of the line `better` over that of `worse`. Where the lines
 * go on, it must also do so against their own replies: a capture that the opponent would not make explains nothing.
 */
export function contrastBy(
  idea: Idea,
  position: Position,
  better: readonly Turn[],
  worse: readonly Turn[],
): Contrast | undefined {
  const general = ([turn]: readonly Turn[]): Fact => factOf(idea, position, turn!);
  const expected = ([turn, reply]: readonly Turn[]): Fact => factOf(idea, position, turn!, reply);
  const contrast = { idea, better: general(better), worse: general(worse) };
  const holds =
    favours(idea, contrast.better, contrast.worse) && favours(idea, expected(better), expected(worse));
  return holds ? contrast : undefined;
}

/** The idea by which one line is better than another, if any is. */
export function explain(
  position: Position,
  better: readonly Turn[],
  worse: readonly Turn[],
): Contrast | undefined {
  return NAMING_ORDER.map((idea) => contrastBy(idea, position, better, worse)).find(Boolean);
}

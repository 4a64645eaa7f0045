import { THIN_ROW } from '../src/computer/ideas.js';
import {
  factOf,
  IDEAS,
  longestDefence,
  lossAfter,
  RUNGS,
  SAFE_TURNS,
  winningTurn,
  winsWithin,
  type Idea,
  type Puzzle,
} from '../src/computer/index.js';
import { turnsNeeded } from '../src/computer/proof.js';
import { seededRandom, type Random } from '../src/random.js';
import {
  applyTurn,
  legalTurns,
  newGame,
  occupiedFrontPits,
  opponent,
  startOf,
  traceMove,
  writeMove,
  type Position,
  type Step,
  type Trace,
  type Turn,
} from '../src/rules/index.js';
import { playerOf, type Player } from './match.js';

/** A puzzle's proof, rating and themes, as the miner stores them and the tests check them. */

export type Task = Pick<Puzzle, 'id' | 'position' | 'goal' | 'turns'>;

const TRIES = 12;
const EASIEST_RATING = 575;
const RATING_PER_RUNG = 100;
/** A rung sows without error and a person does not, so the sowings of the answer add to its rating. */
const RATING_PER_SOWING = 25;
/** Once this many rungs in a row never fail, the rungs above are taken to solve the puzzle too. */
const FLAWLESS_RUNGS = 3;
const MOST_NODES = 20_000;
const BIG_PIT = 8;

export function sowingsIn(position: Position, turn: Turn): number {
  return traceMove(position, turn).steps.filter(({ kind }) => kind === 'sow').length;
}

function isRight({ position, goal, turns }: Task, turn: Turn): boolean {
  return goal === 'win' ? winsWithin(position, turn, turns) : lossAfter(position, turn, turns) > turns;
}

/** A win must be played to its end, against the longest defence. */
function solves(player: Player, task: Task, random: Random): boolean {
  const turn = player(newGame(task.position), random);
  if (!isRight(task, turn)) return false;
  const after = applyTurn(task.position, turn);
  const defence = task.goal === 'win' && longestDefence(after, task.turns - 1);
  return (
    !defence ||
    solves(player, { ...task, position: applyTurn(after, defence), turns: task.turns - 1 }, random)
  );
}

/** How many rungs fail a puzzle, counting a share of a rung for a share of its tries. */
function rungsFailing(task: Task): number {
  const random = seededRandom(task.id);
  let [failing, flawless] = [0, 0];
  for (const rung of RUNGS) {
    const player = playerOf({ rung }, MOST_NODES);
    const failures = Array.from({ length: TRIES }).filter(() => !solves(player, task, random)).length;
    failing += failures / TRIES;
    flawless = failures === 0 ? flawless + 1 : 0;
    if (flawless === FLAWLESS_RUNGS) break;
  }
  return failing;
}

function ratingOf(task: Task): number {
  const answers = legalTurns(task.position).filter((turn) => isRight(task, turn));
  const sowings = Math.min(...answers.map((turn) => sowingsIn(task.position, turn)));
  return Math.round(EASIEST_RATING + RATING_PER_RUNG * rungsFailing(task) + RATING_PER_SOWING * sowings);
}

/** The winner's turns of a forced win, played against the longest defence. */
function winningPlay(position: Position, turns: number): Trace[] {
  const trace = traceMove(position, winningTurn(position, turns)!);
  const defence = longestDefence(trace.after, turns - 1);
  return defence ? [trace, ...winningPlay(applyTurn(trace.after, defence), turns - 1)] : [trace];
}

/** For a defence, the play is the opponent's, after the wrong turn that holds out longest. */
function playBehind({ position, goal, turns }: Task): Trace[] {
  if (goal === 'win') return winningPlay(position, turns);
  const wrong = legalTurns(position).find((turn) => lossAfter(position, turn, turns) === turns)!;
  return winningPlay(applyTurn(position, wrong), turns);
}

export function themesOf(task: Task): Idea[] {
  const play = playBehind(task);
  const { before: start, steps } = play[0]!;
  const loser = opponent(start.toMove);
  const shows = (idea: Idea, { before, move }: Trace): boolean =>
    factOf(idea, before, move as Turn).count > 0;
  const opensWithBait = shows('bait', play[0]!);
  const isBigCapture = (step: Step): boolean => step.kind === 'capture' && step.seeds >= BIG_PIT;
  const uses: Record<Idea, boolean> = {
    'open-pit':
      steps.filter(({ kind }) => kind === 'capture').length > THIN_ROW ||
      play.some((trace) => trace.steps.some(isBigCapture)),
    'front-row': occupiedFrontPits(start, loser).length <= THIN_ROW,
    bait: opensWithBait,
    threat: !opensWithBait && play.some((trace) => shows('threat', trace)),
    queen: play.some(({ before, after }) => before.queens[loser] && !after.queens[loser]),
  };
  return IDEAS.filter((idea) => uses[idea]);
}

export function labelsOf(task: Task): Pick<Puzzle, 'rating' | 'themes'> {
  return { rating: ratingOf(task), themes: themesOf(task) };
}

/** How many starts are right, and how many turns the quickest win or the slowest loss takes. A sound puzzle has one start. */
export function proofOf({ position, goal, turns }: Task): { starts: number; turns: number } {
  const all = legalTurns(position);
  const startsOf = (right: Turn[]): number => new Set(right.map((turn) => writeMove(startOf(turn)))).size;
  if (goal === 'win') {
    const winning = all.filter((turn) => winsWithin(position, turn, turns));
    return { starts: startsOf(winning), turns: turnsNeeded(position, turns) };
  }
  const losses = all.map((turn) => lossAfter(position, turn, SAFE_TURNS));
  const holding = all.filter((_, index) => losses[index] === Infinity);
  return { starts: startsOf(holding), turns: Math.max(...losses.filter(Number.isFinite)) };
}

/** Plays a record's written turns under one ruleset. */
import { addTurn, currentPosition, gameAfter, gameOutcome, MAX_TURNS, newGame, type Game } from '../game.js';
import { legalTurns } from '../legal.js';
import { readTurn, type MoveRefusal } from '../move-notation.js';
import type { Position } from '../position.js';
import { excerpt } from '../text.js';
import { merged, type Branches, type GameTree, type TurnNode } from '../tree.js';
import { writeMove } from '../turn.js';
import type { WrittenGame, WrittenTurn } from './lines.js';
import { pairNumber, type RecordRefusal } from './model.js';
import type { Steps } from './steps.js';

/** A line is cut short at a wrong turn, and the other lines are kept. */
export interface Played {
  readonly game: Game;
  readonly tree: GameTree;
  /** The main line's wrong turn, or else a side line's. */
  readonly fault: RecordRefusal | undefined;
  /** Whether a `>` could not mean "sow on" under these rules, and was read as "right". */
  readonly isStretched: boolean;
}

const CLUB_SIGNS: Readonly<Record<string, string>> = { '<': 'L', '>': 'R', '+': 'sow' };

/** The international Bao club's `>` means right, where ours means sow on. One `<` or `+` tells them apart. */
function spellingOf({ all }: WrittenGame): (text: string) => string {
  const usesClubSigns = all.some(({ text }) => /[<+]/.test(text));
  return (text) => (usesClubSigns ? text.replace(/[<>+]/g, (sign) => CLUB_SIGNS[sign]!) : text);
}

function commentOf(comments: readonly string[]): Pick<Branches, 'comment'> {
  const comment = comments
    .map((each) => each.trim())
    .filter(Boolean)
    .join(' ');
  return comment ? { comment } : {};
}

/** `why` is missing for a turn that would be legal if the game were not drawn. */
function faultAt(game: Game, text: string, why: MoveRefusal | undefined): RecordRefusal {
  const position = currentPosition(game);
  const turnsRead = game.turns.length;
  const { toMove: side, rules } = position;
  const place = { number: pairNumber(game, turnsRead), side, text: excerpt(text), turnsRead, rules };
  if (!why || gameOutcome(game)) return { reason: 'record-after-end', ...place };
  return { reason: 'record-turn', ...place, why, legal: legalTurns(position).map(writeMove) };
}

/** Gives a quick test for a draw. `gameOutcome` at every turn would double the time, so it is called only on a repeated board. */
function watchForDraws(): (game: Game) => boolean {
  const seen = new Set<string>();
  return (game) => {
    const board = String.fromCharCode(...currentPosition(game).seeds);
    const mayBeDrawn = seen.has(board) || game.turns.length >= MAX_TURNS;
    seen.add(board);
    return mayBeDrawn && gameOutcome(game) !== null;
  };
}

/** Plays the main line and every side line, yielding after each turn. */
export function* playLines(start: Position, written: WrittenGame): Steps<Played> {
  const spell = spellingOf(written);
  const isDrawn = watchForDraws();
  let isStretched = false;
  let fault: RecordRefusal | undefined;

  function* playTurns(before: Game, line: readonly WrittenTurn[]): Steps<Game> {
    let game = before;
    for (const { text } of line) {
      const spelled = spell(text);
      const turn = readTurn(currentPosition(game), spelled);
      if (!turn.ok || isDrawn(game)) {
        fault ??= faultAt(game, text, turn.ok ? undefined : turn.refusal);
        break;
      }
      isStretched ||= spelled.split('>').length > writeMove(turn.value).split('>').length;
      game = addTurn(game, turn.value);
      yield;
    }
    return game;
  }

  function* playLine(before: Game, line: readonly WrittenTurn[]): Steps<{ game: Game; next: TurnNode[] }> {
    const game = yield* playTurns(before, line);
    let next: TurnNode[] = [];
    for (let count = game.turns.length - 1; count >= before.turns.length; count--) {
      const { mark, comments, sideLines } = line[count - before.turns.length]!;
      next = [{ turn: game.turns[count]!, ...(mark && { mark }), ...commentOf(comments), next }];
      for (const side of sideLines) {
        next = merged(next, (yield* playLine(gameAfter(game, count), side)).next);
        yield;
      }
    }
    return { game, next };
  }

  const { game, next } = yield* playLine(newGame(start), written.main);
  return { game, tree: { start, ...commentOf(written.comments), next }, fault, isStretched };
}

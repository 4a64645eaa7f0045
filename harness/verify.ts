/** Compares the database with what the players saw and sent. Each check throws if it fails. */
import assert from 'node:assert/strict';
import { nextMoves } from '../commands/shared/move-buttons.js';
import { gameOfRow } from '../src/games/game-row.js';
import { computerSide, type SeatedGame } from '../src/games/game.js';
import { PACES } from '../src/games/paces.js';
import { storedMove } from '../src/games/stored-history.js';
import { venueOf } from '../src/games/venues.js';
import { gameOutcome, SIDES, writeMove, type Move, type Position } from '../src/rules/index.js';
import type { Database } from '../src/store/schema.js';
import { decisionsOf } from './games.js';
import { deadlineOn, movesOn, revisionOn } from './screen.js';
import type { Diary } from './trial.js';

/** A board, and the move that answered it: none for the computer's turn. */
interface Step {
  readonly position: Position;
  readonly pending: Move | null;
  readonly move: string | undefined;
}

/** One entry for each revision of the game that a player answered. */
function stepsOf(game: SeatedGame): Step[] {
  const { turns, positions } = game.history;
  return turns.flatMap((turn, index): Step[] => {
    const position = positions[index]!;
    if (position.toMove === computerSide(game)) return [{ position, pending: null, move: undefined }];
    return decisionsOf(turn).map((move, at, all) => ({
      position,
      pending: at > 0 ? storedMove(all[at - 1]!) : null,
      move,
    }));
  });
}

/** An action counts only for the position that its sender could see: none is lost, doubled or played late. */
function checkMoves(game: SeatedGame, { sent, left }: Diary): void {
  const played = [...stepsOf(game).entries()].flatMap(([revision, { move }]) =>
    move ? [[revision, move]] : [],
  );
  // A turn left at a question is dropped when its time runs out.
  assert.deepEqual(played, left ? [...sent].slice(0, played.length) : [...sent], `moves of game ${game.id}`);
  if (left) assert.equal(game.revision, sent.size + 1, `revisions of game ${game.id}`);
  else assert.equal(game.revision, stepsOf(game).length, `revisions of game ${game.id}`);
}

/** A deadline is written in whole seconds, and the referee looks once a second. */
const LATEST_TIMEOUT = 15_000;

/** A clock runs only against a player who has been shown the position and its true deadline. */
function checkClock({ id, history, ending }: SeatedGame, { seen, left }: Diary): void {
  if (!left)
    return assert.equal(
      ending?.reason,
      gameOutcome(history)?.reason ?? 'a result on the board',
      `end of game ${id}`,
    );
  assert.equal(ending?.reason, 'timeout', `end of game ${id}`);
  const late = ending.at - deadlineOn(seen.findLast((message) => movesOn(message).length > 0)!)!;
  assert(late >= 0 && late < LATEST_TIMEOUT, `game ${id} ended ${late} ms after the deadline on screen`);
}

/** Timers of two processes, and the moment that a command takes to leave. */
const SLACK = 100;

/** A bank is charged no more than the time from a board's appearing to the move that answered it, less its second. */
function checkBanks(game: SeatedGame, { seen, sentAt }: Diary): void {
  const { increment } = PACES[game.pace];
  if (!increment || computerSide(game)) return;
  const thoughtAt = (revision: number): number => {
    const shown = seen.find((message) => revisionOn(message) === revision && movesOn(message).length > 0)!;
    return Math.max(0, sentAt.get(revision)! - (shown.editedAt ?? shown.createdAt) - 1000) + SLACK;
  };
  assert.equal(game.banks.length, game.history.turns.length - 1, `banks of game ${game.id}`);
  let revision = 0;
  for (const [index, bank] of game.banks.entries()) {
    const thought = decisionsOf(game.history.turns[index]!).reduce((sum) => sum + thoughtAt(revision++), 0);
    const charged = index < SIDES.length ? 0 : game.banks[index - SIDES.length]! + increment - bank;
    assert(
      charged >= 0 && charged <= thought,
      `turn ${index} of game ${game.id} took ${thought} ms and cost ${charged}`,
    );
  }
}

/** A message says only what is true: each board offered the moves of the game as stored, and time to play one. */
function checkBoards(game: SeatedGame, { seen }: Diary): void {
  const steps = stepsOf(game);
  for (const board of seen.filter((message) => movesOn(message).length > 0)) {
    const step = steps[revisionOn(board)];
    const what = `board ${revisionOn(board)} of game ${game.id}`;
    if (step)
      assert.deepEqual(
        movesOn(board).sort(),
        nextMoves(step.position, step.pending).map(writeMove).sort(),
        what,
      );
    assert(
      (deadlineOn(board) ?? Infinity) > (board.editedAt ?? board.createdAt),
      `${what} came after its deadline`,
    );
  }
}

/** The stored games are exactly those that were played, and each was rated once. Damaged ones are left out. */
export async function verify(
  db: Database,
  diaries: readonly Diary[],
): Promise<{ games: number; moves: number }> {
  const games = (await db.selectFrom('games').selectAll().execute())
    .map(gameOfRow)
    .filter(({ damage }) => !damage);
  assert.equal(games.length, diaries.length, 'games stored');
  for (const diary of diaries) {
    const game = games.find((each) =>
      SIDES.some((side) => venueOf(each, side).place.channelId === diary.channelId),
    )!;
    for (const check of [checkClock, checkMoves, checkBanks, checkBoards]) check(game, diary);
  }
  const ratings = await db.selectFrom('ratings').select('games').execute();
  const rated = games.filter((game) => !computerSide(game));
  assert.deepEqual(
    ratings.map(({ games }) => games),
    Array(2 * rated.length).fill(1),
    'games rated',
  );
  return { games: games.length, moves: diaries.reduce((sum, { sent }) => sum + sent.size, 0) };
}

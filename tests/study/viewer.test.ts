import { expect, it } from 'vitest';
import { longestGame } from '../../harness/games.js';
import {
  boardOfPosition,
  boardOfRecord,
  lineShown,
  playOnBoard,
  promote,
  prune,
  type Board,
} from '../../src/analysis/edits.js';
import {
  countTurns,
  legalTurns,
  MAX_RECORD_NESTING,
  MAX_RECORD_TURNS,
  nestingOf,
  readAnnotatedRecord,
  readPosition,
  startPosition,
  withLine,
  writeAnnotatedRecord,
  writeMove,
  type AnnotatedRecord,
  type GameTree,
  type Turn,
} from '../../src/rules/index.js';
import { COMMENT_CHARACTERS, withStorableComments } from '../../src/study/imports.js';
import { forksOf, step } from '../../src/study/viewer.js';
import { TO_A_QUESTION, valueOf, WIN_IN_ONE } from '../support/games.js';

const after = (board: Board, moves: string) =>
  moves.split(' ').reduce((sofar, move) => valueOf(playOnBoard(sofar, move)), board);
const textOf = (record: AnnotatedRecord) => writeAnnotatedRecord(record).split('\n\n')[1]!.trim();
const pathOf = ({ path }: Board) => path.map(writeMove).join(' ');
const opened = (text: string, played?: number) =>
  boardOfRecord(valueOf(readAnnotatedRecord(text)), 'south', played);
const EMPTY = boardOfPosition(startPosition());

it('follows a turn that it holds, and keeps another as a side line', () => {
  const board = after(step(after(EMPTY, 'A7L a5R A6R'), 'first'), 'A7L a5L');
  expect(textOf(board)).toBe('1. A7L* a5R (1... a5L) 2. A6R* *');
  expect([pathOf(board), pathOf(step(step(board, 'back'), 'last'))]).toEqual(['A7L* a5L', 'A7L* a5R A6R*']);
  expect(textOf(lineShown(board))).toBe('1. A7L* a5L *');
  expect(textOf(valueOf(promote(board)))).toBe('1. A7L* a5L (1... a5R 2. A6R*) *');
  expect(textOf(valueOf(prune(board)))).toBe('1. A7L* a5R 2. A6R* *');
});

it('stops at a question, from which going back takes back only that turn', () => {
  const asked = after(EMPTY, TO_A_QUESTION);
  expect([pathOf(asked), writeMove(asked.pending!)]).toEqual(['A6L* a5R A3L', 'a8R']);
  expect(step(asked, 'back')).toMatchObject({ path: asked.path, pending: null });
  expect(pathOf(after(asked, 'semer'))).toBe('A6L* a5R A3L a8R>');
});

it('skips ahead only as far as the next turn that has a side line', () => {
  const board = opened('1. A7L a5R (1... a5L) 2. A6R a6R (2... a6L)', 0);
  const stops = [1, 2, 3].map((taps) =>
    Array.from({ length: taps }).reduce<Board>((at) => step(at, 'last'), board),
  );
  expect([forksOf(board), stops.map(({ path }) => path.length)]).toEqual([
    [1, 3],
    [1, 3, 4],
  ]);
});

it('lays a sequel out ahead, to be stepped through', () => {
  const board = valueOf(playOnBoard(EMPTY, 'A7L*', ['a5R', 'A6R*']));
  expect([pathOf(board), pathOf(step(board, 'last'))]).toEqual(['A7L*', 'A7L* a5R A6R*']);
});

it('keeps a written result only for the main line that it came with', () => {
  const resigned = opened('[Termination "resignation"] 1. A7L a5R 0-1', 1);
  expect(after(resigned, 'a5L')).toMatchObject({
    result: '0-1',
    tags: { Termination: 'resignation' },
  });
  expect(after(resigned, 'a5R A6R')).toEqual(expect.objectContaining({ result: '*', tags: {} }));

  const won = after(boardOfPosition(valueOf(readPosition(WIN_IN_ONE))), 'A6L');
  expect(won.result).toBe('1-0');
  expect(playOnBoard(won, 'a1L')).toMatchObject({ refusal: { reason: 'no-turn-left' } });
});

it('refuses to grow past what a record can hold', () => {
  const game = longestGame('comoros');
  const boardOf = (tree: GameTree, path: Turn[]) => ({ ...EMPTY, tree, path });
  const othersAt = (index: number) =>
    legalTurns(game.positions[index]!).filter((turn) => writeMove(turn) !== writeMove(game.turns[index]!));

  let wide = withLine(EMPTY.tree, game.turns);
  const spare = game.turns.flatMap((_, index) =>
    othersAt(index).map((turn) => [...game.turns.slice(0, index), turn]),
  );
  for (const line of spare.slice(0, MAX_RECORD_TURNS - game.turns.length)) wide = withLine(wide, line);
  expect(
    countTurns(
      valueOf(readAnnotatedRecord(writeAnnotatedRecord({ ...EMPTY, tree: wide, result: '*' }))).tree,
    ),
  ).toBe(MAX_RECORD_TURNS);
  expect(
    playOnBoard(boardOf(wide, spare.at(-1)!.slice(0, -1)), writeMove(spare.at(-1)!.at(-1)!)),
  ).toMatchObject({
    refusal: { reason: 'analysis-full' },
  });
  expect(playOnBoard(boardOf(wide, []), writeMove(game.turns[0]!)).ok).toBe(true);

  let deep = { ok: true, value: EMPTY } as ReturnType<typeof playOnBoard>;
  let board = EMPTY;
  for (let index = 0; deep.ok; index++) {
    board = deep.value;
    const [other] = othersAt(index);
    deep = playOnBoard(
      other ? step(after(board, writeMove(other)), 'back') : board,
      writeMove(game.turns[index]!),
    );
  }
  expect([deep.refusal.reason, nestingOf(board.tree)]).toEqual(['analysis-too-deep', MAX_RECORD_NESTING]);
});

it('stores comments up to a limit, without control characters', () => {
  const { tree, isCut } = withStorableComments(
    opened(`1. A7L {a\0b} a5R {${'x'.repeat(COMMENT_CHARACTERS)}} 2. A6R {lost}`).tree,
  );
  const first = tree.next[0]!;
  expect([isCut, first.comment, first.next[0]!.comment!.length, first.next[0]!.next[0]!.comment]).toEqual([
    true,
    'a b',
    COMMENT_CHARACTERS - 3,
    '',
  ]);
});

import { expect, it, onTestFinished } from 'vitest';
import { FEATURES } from '../../commands/index.js';
import { randomGame } from '../../harness/games.js';
import { gateTo } from '../../src/coach/gate.js';
import { mayAdvise } from '../../src/games/fair-play.js';
import type { Seat } from '../../src/games/game.js';
import { createGame, newSeatedGame } from '../../src/games/start.js';
import {
  applyTurn,
  currentPosition,
  gameAfter,
  legalTurns,
  newGame,
  opponent,
  startPosition,
  type Game,
  type Position,
} from '../../src/rules/index.js';
import { openDatabase } from '../../src/store/database.js';
import { newId } from '../../src/store/ids.js';
import type { Study } from '../../src/study/studies.js';
import { viewerOf } from '../../src/study/viewer.js';
import { gameWonInFikiri, valueOf } from '../support/games.js';
import { scratchDatabase } from '../support/scratch.js';
import { computer } from '../support/workers.js';

const WHOLE = gameWonInFikiri('comoros', 1);
const person = (userId: string): Seat => ({
  kind: 'person',
  userId,
  language: 'fr',
  name: null,
  username: null,
  actedAt: 0,
});

const studyOf = (game: Game): Study => ({
  id: 'study',
  game,
  tree: viewerOf(game).tree,
  result: '*',
  tags: {},
});

/** South is playing these games in the server "club". */
async function playing(games: Game | Game[], other = person('north')) {
  const deps = {
    db: await openDatabase(await scratchDatabase()),
    now: Date.now,
    random: Math.random,
    features: FEATURES,
  };
  onTestFinished(() => deps.db.destroy());
  const place = { guildId: 'club', channelId: 'hall', parentId: null, canPost: true, shardKey: 0 };
  for (const game of [games].flat()) {
    const terms = {
      start: game.positions[0]!,
      first: 'me',
      pace: '3d',
      rated: false,
      thread: null,
      rematchOf: null,
    } as const;
    const seated = newSeatedGame(
      deps,
      { id: newId(), terms, proposer: person('south'), other },
      place,
      'none',
    );
    await createGame(deps.db, { ...seated, history: game }, { holdsSeats: false, dueAt: 0 });
  }
  const coach = gateTo(computer, deps).askedBy({ userId: 'south' });
  return {
    deps,
    advises: async (position: Position, audience = { userId: 'south' } as Parameters<typeof mayAdvise>[1]) =>
      (await mayAdvise(deps, audience, position)).ok,
    coach,
    reviews: async (reviewed: Game) => (await coach.savedReview(studyOf(reviewed))).ok,
  };
}

it('knows a live position under other rules, with the sides swapped, in a mirror, and a turn ahead', async () => {
  const now = WHOLE.positions[45]!;
  const { advises } = await playing(gameAfter(WHOLE, 45));
  const rows = [0, 8, 16, 24].map((first) => now.seeds.slice(first, first + 8));
  const disguises: Position[] = [
    now,
    WHOLE.positions[1]!,
    { ...now, rules: 'mayotte', queens: { south: false, north: false } },
    { ...now, toMove: opponent(now.toMove), seeds: [rows[2]!, rows[3]!, rows[0]!, rows[1]!].flat() },
    { ...now, seeds: rows.flatMap((row) => row.toReversed()) },
    ...legalTurns(now).map((turn) => applyTurn(now, turn)),
  ];
  for (const position of disguises) expect(await advises(position)).toBe(false);
  for (const position of [startPosition(), randomGame('comoros', 99).positions[9]!])
    expect(await advises(position)).toBe(true);
  expect(await advises(now, { userId: 'spectator' })).toBe(true);
  expect(await advises(now, { userId: 'spectator', publicIn: 'club' })).toBe(false);
  expect(await advises(now, { userId: 'spectator', publicIn: 'another' })).toBe(true);
});

it('guards a set start, and a game against the computer only in public', async () => {
  const set = WHOLE.positions[20]!;
  expect(await (await playing(newGame(set))).advises(set)).toBe(false);
  const { advises } = await playing(gameAfter(WHOLE, 20), { kind: 'computer', level: 1 });
  expect([await advises(set), await advises(set, { userId: 'south', publicIn: 'club' })]).toEqual([
    true,
    false,
  ]);
});

it('reviews a game that shares only the first turns of a live one', async () => {
  const { reviews } = await playing(gameAfter(WHOLE, 20));
  const leavingAt = (index: number) => {
    const other = legalTurns(WHOLE.positions[index]!).find((turn) => turn.pit !== WHOLE.turns[index]!.pit)!;
    return newGame(startPosition(), [...WHOLE.turns.slice(0, index), other]);
  };
  const late = WHOLE.turns.findIndex(
    (turn, index) => index > 8 && legalTurns(WHOLE.positions[index]!).some(({ pit }) => pit !== turn.pit),
  );
  const early = WHOLE.turns.findIndex(
    (turn, index) => index > 0 && legalTurns(WHOLE.positions[index]!).some(({ pit }) => pit !== turn.pit),
  );
  const games = [leavingAt(early), leavingAt(late), gameAfter(WHOLE, 3), WHOLE];
  expect(await Promise.all(games.map(reviews))).toEqual([true, false, false, false]);
});

it('stops a line where it runs into a live game', async () => {
  const start = startPosition();
  const { coach } = await playing(legalTurns(start).map((turn) => newGame(start, [turn])));
  const lines = valueOf(await coach.lines(newGame(start), null, 3));
  expect(lines.map(({ turns }) => turns.length)).toEqual([1, 1, 1]);
});

it('reviews a game although a live one stands at the same second turn, and keeps quiet about that position', async () => {
  const { coach } = await playing(gameAfter(WHOLE, 2));
  const study = studyOf(gameAfter(WHOLE, 6));
  for (const review of [await coach.review(study, () => {}), await coach.savedReview(study)]) {
    const lengths = valueOf(review)!.positions.map(({ line }) => line.length);
    expect(lengths.map((length) => length > 0)).toEqual([true, true, false, false, true, true, true]);
  }
});

it('refuses every kind of help with a live position', async () => {
  const live = gameAfter(WHOLE, 20);
  const { coach } = await playing(live);
  const asked = {
    hint: coach.hint(live, null),
    lines: coach.lines(live, null, 1),
    appraise: coach.appraise(live),
    book: coach.book(currentPosition(live)),
    savedReview: coach.savedReview(studyOf(live)),
    review: coach.review(studyOf(live), () => {}),
  };
  expect(Object.keys(asked).sort()).toEqual(Object.keys(coach).sort());
  for (const advice of Object.values(asked))
    expect(await advice).toMatchObject({ refusal: { reason: 'live-position' } });
});

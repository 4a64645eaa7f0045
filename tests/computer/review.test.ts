import { expect, test } from 'vitest';
import { appraise } from '../../src/computer/appraisal.js';
import {
  longestDefence,
  winningTurn,
  winsWithin,
  type OnProgress,
  type Review,
} from '../../src/computer/index.js';
import { turnsNeeded } from '../../src/computer/proof.js';
import { allPuzzles } from '../../src/computer/puzzles.js';
import { reviewGame } from '../../src/computer/review.js';
import {
  addTurn,
  applyTurn,
  currentPosition,
  gameOutcome,
  legalTurns,
  newGame,
  opponent,
  RULESET_IDS,
  SIDES,
  startPosition,
  writeMove,
  type Game,
} from '../../src/rules/index.js';
import { finishedGames } from './positions.js';

function review(game: Game, onProgress?: OnProgress): Promise<Review> {
  return reviewGame(
    game,
    (situation, played) => Promise.resolve(appraise(situation, played, 8000)),
    onProgress,
  );
}

test.each(RULESET_IDS)('a %s game is reviewed turn by turn, to its result', async (rules) => {
  const game = finishedGames(rules, 1)[0]!;
  const progress: number[] = [];
  const reviewed = await review(game, (done, total) => progress.push(done / total));
  const { winner } = gameOutcome(game)!;

  expect(progress).toEqual(game.positions.map((_, index) => (index + 1) / game.positions.length));
  expect(reviewed.turns.map(({ played }) => played)).toEqual(game.turns.map(writeMove));
  expect(reviewed.positions.at(-1)).toEqual({
    advantage: winner === 'south' ? 64 : -64,
    outlook: winner === 'south' ? 1 : -1,
    forcedWin: { winner, turns: 0 },
    best: null,
  });
  for (const { index, played, best, loss } of reviewed.turns) {
    expect(legalTurns(game.positions[index]!).map(writeMove)).toContain(best);
    expect(played === best ? -loss : loss).toBeGreaterThanOrEqual(0);
  }
  expect(JSON.parse(JSON.stringify(reviewed))).toEqual(reviewed);
});

test('each side is shown its three worst mistakes, the worst first', async () => {
  const { turns, mistakes } = await review(finishedGames('comoros', 1)[0]!);
  for (const side of SIDES) {
    const losses = turns.filter((turn) => turn.side === side).map(({ outlookLoss }) => outlookLoss);
    const worst = losses.sort((one, other) => other - one).slice(0, 3);
    expect(mistakes[side].map(({ outlookLoss }) => outlookLoss)).toEqual(worst);
  }
});

test('perfect play has no mistakes, even on the losing side', async () => {
  const { position } = allPuzzles().find(({ winIn }) => winIn === 3)!;
  let game = newGame(position);
  while (!gameOutcome(game)) {
    const play = game.turns.length % 2 === 0 ? winningTurn : longestDefence;
    game = addTurn(game, play(currentPosition(game), 3)!);
  }
  const { mistakes, positions } = await review(game);
  expect(mistakes).toEqual({ south: [], north: [] });
  expect(positions.map(({ forcedWin }) => forcedWin)).toEqual(
    [3, 2, 2, 1, 1, 0].map((turns) => ({ winner: position.toMove, turns })),
  );
});

test('throwing a won game away is the worst mistake there is, and the win is shown', async () => {
  const { position, blunder } = allPuzzles()
    .filter(({ winIn }) => winIn === 2)
    .flatMap(({ position }) => legalTurns(position).map((blunder) => ({ position, blunder })))
    .find(({ position, blunder }) => turnsNeeded(applyTurn(position, blunder), 2) <= 2)!;
  const { mistakes } = await review(newGame(position, [blunder]));
  const [mistake] = mistakes[position.toMove];

  expect(mistake).toMatchObject({ index: 0, outlookLoss: 2, turningPoint: 'allowed-win' });
  const better = legalTurns(position).find((turn) => writeMove(turn) === mistake!.best)!;
  expect(winsWithin(position, better, 2)).toBe(true);
  expect(mistakes[opponent(position.toMove)]).toEqual([]);
});

test('a game resigned before its first turn has one position', async () => {
  const { positions, turns } = await review(newGame(startPosition()));
  expect([positions.length, turns.length]).toEqual([1, 0]);
});

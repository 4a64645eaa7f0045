import { describe, expect, it } from 'vitest';
import { decisionsOf } from '../../harness/games.js';
import { longestDefence, lossAfter, winningTurn, type Puzzle } from '../../src/computer/index.js';
import { appraise } from '../../src/computer/review.js';
import { SEED } from '../../src/computer/scores.js';
import { situationOf } from '../../src/computer/situation.js';
import { puzzlesLike } from '../../src/puzzles/choice.js';
import {
  addTurn,
  currentPosition,
  gameOutcome,
  legalTurns,
  newGame,
  writeMove,
  writePosition,
  type Game,
  type Turn,
} from '../../src/rules/index.js';
import { buttonsOf, type Message } from '../../src/stand-in/index.js';
import { written } from '../support/games.js';
import { expectGif, expectPng, expectTold, labelsOf, type Player } from '../support/player.js';
import { openTable, type Table } from '../support/table.js';

async function pressTurn(player: Player, message: Message, turn: Turn) {
  for (const move of decisionsOf(turn)) message = await player.press(message, move);
  return message;
}

const pictured = (message: Message) => message.attachments[0]!.description;
const turnsLosingIn = ({ position }: Puzzle, turns: number) =>
  legalTurns(position).filter((turn) => lossAfter(position, turn, 3) === turns);

describe('a review', () => {
  // South has one turn that holds, with no win in sight, and plays one of those that lose in two.
  const puzzle = puzzlesLike(['comoros', 'defend']).find(
    (each) =>
      each.position.toMove === 'south' &&
      turnsLosingIn(each, Infinity).length === 1 &&
      turnsLosingIn(each, 2).length > 1 &&
      Math.abs(appraise(situationOf(newGame(each.position)), null, 50_000).score) < 8 * SEED,
  )!;
  const [blunder, otherBlunder] = turnsLosingIn(puzzle, 2) as [Turn, Turn];
  const [holding] = turnsLosingIn(puzzle, Infinity) as [Turn];
  const [played, best] = [writeMove(blunder), writeMove(holding)];
  let game = newGame(puzzle.position, [blunder]);
  while (!gameOutcome(game))
    game = addTurn(game, (game.turns.length % 2 ? winningTurn : longestDefence)(currentPosition(game), 2)!);

  async function finish(table: Table, finished: Game = game) {
    await table.startGame({ position: writePosition(finished.positions[0]!) });
    return table.play(written(finished));
  }

  it('opens a mistake on its punishment, and steps through and replays the better line', async () => {
    const table = await openTable();
    const { south, spectator, discord } = table;
    const progress = await discord.shown(spectator.actor.click(await finish(table), 'Review'));
    expect([progress.privateTo, progress.content]).toEqual([
      spectator.id,
      expect.stringContaining('Analysing'),
    ]);
    const summary = await discord.waitFor(
      ({ id, content }) => id === progress.id && content.includes('### Review'),
    );
    expectPng(summary);
    const [, chances] = /\*\*1\.\*\* `\S+`: chances (\d+)% → 0%; it gives the opponent a win in 2 turns/.exec(
      summary.content,
    )!;
    expect(summary.content).not.toContain(best);
    // The second reader gets the stored review at once.
    expect((await south.actor.run('mraha review')).message!.content).toBe(summary.content);

    const punished = await expectTold(
      spectator,
      spectator.use(summary, `1. ${played} ?`),
      'The reply that punishes it',
    );
    expect(pictured(punished)).toContain(`The reply: 1… ${writeMove(game.turns[1]!)}`);
    const better = await expectTold(
      spectator,
      spectator.use(punished, `Better: ${best}`),
      `keeps a ${chances}% chance`,
    );
    expectGif(await spectator.use(better, '▶ Replay'));
    const sequel = await spectator.use(better, '▶');
    expect(pictured(sequel)).toContain('Then: 1…');

    const start = await expectTold(
      spectator,
      spectator.use(sequel, 'The position before'),
      `${south.mention} ${chances}%`,
    );
    const step = await expectTold(spectator, spectator.use(start, '▶'), /A mistake[^]*Turn 1 of 2/);
    expect(step.content).toContain(
      `${table.north.mention} can win within 2 turns, starting with \`${writeMove(game.turns[1]!)}\``,
    );
    expect(labelsOf(await spectator.use(step, 'Analyse'))[0]).toContain(game.turns[1]!.pit);
  });

  it('sets a mistake as a puzzle, by button or typed, and says why a turn fails', async () => {
    const table = await openTable();
    const { south, north } = table;
    await finish(table);
    expect(labelsOf(await north.run('review'))).not.toContain('Retry my mistakes');
    const task = await expectTold(
      south,
      south.use(await south.run('review'), 'Retry my mistakes'),
      'Mistake 1 of 1',
    );
    const repeated = await expectTold(south, pressTurn(south, task, blunder), 'the turn of the game');
    await expectTold(south, south.use(repeated, 'Show me'), /`[^]*This was the turn to find/);
    await south.use(await south.run('review'), 'Retry my mistakes');
    await expectTold(
      south,
      south.move(writeMove(otherBlunder)),
      /There is better.*North can win within 2 turns/,
    );
    await expectTold(south, south.move(best), 'Found!');
    await expectTold(south, south.move(best), 'no game');
  });

  it('calls a missed win a win, accepts another as good, and can be shown to the channel', async () => {
    const table = await openTable();
    const { south, spectator } = table;
    // A2LRL wins at once and A4LR in two, while A2LL loses.
    await table.startGame({
      position: '0,0,0,0,0,1,1,1/1,1,0,1,1,1,0,0/2,1,0,4,3,5,7,2/1,0,1,3,2,1,2,6 S 8,8 - -',
    });
    await table.play('A2LL');
    await south.run('resign').then((prompt) => south.use(prompt, 'Resign'));
    const summary = await expectTold(south, south.run('review'), 'misses a win on the spot');

    const shown = await south.use(summary, 'Show to the channel');
    expect([shown.privateTo, labelsOf(shown)]).toEqual([undefined, ['Look through it']]);
    const own = await expectTold(spectator, spectator.use(shown, 'Look through it'), '### Review');
    const mistake = await spectator.use(own, /\?$/);
    await expectTold(spectator, spectator.use(mistake, /^Better/), 'which wins on the spot');

    await south.use(summary, 'Retry my mistakes');
    await south.move('4 left');
    await expectTold(south, south.move('right'), /about as good as the computer’s `A2LRL`/);
  });

  it('is made again for a posted button, if it has expired or was saved by 1.0.0', async () => {
    const table = await openTable();
    const { south, db } = table;
    await finish(table);
    const mistake = await south.use(await south.run('review'), /\?$/);
    expect(buttonsOf(mistake).map(({ custom_id }) => custom_id)).toContain(
      `1:better:${(await table.game()).id}:0`,
    );
    const old = {
      positions: [{ advantage: 3, outlook: 0.1, forcedWin: null, best }],
      turns: [],
      mistakes: { south: [], north: [] },
    };
    await db
      .updateTable('reviews')
      .set({ analysis: JSON.stringify(old) })
      .execute();
    await expectTold(south, south.use(mistake, /^Better/), `had \`${best}\``);
    expect((await db.selectFrom('reviews').select('analysis').execute())[0]!.analysis).toContain('"chances"');
  });
});

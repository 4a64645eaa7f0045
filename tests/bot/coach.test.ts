import { describe, expect, it } from 'vitest';
import { factOf, longestDefence, winningTurn } from '../../src/computer/index.js';
import { appraise } from '../../src/computer/review.js';
import { SEED } from '../../src/computer/scores.js';
import { situationOf } from '../../src/computer/situation.js';
import { drillsOn } from '../../src/course/drills.js';
import { puzzlesLike } from '../../src/puzzles/choice.js';
import {
  addTurn,
  currentPosition,
  gameOutcome,
  newGame,
  writeMove,
  writePosition,
  type Game,
  type Turn,
} from '../../src/rules/index.js';
import { written } from '../support/games.js';
import { expectGif, expectPng, expectTold, labelsOf } from '../support/player.js';
import { pressTurn, turnsLosingIn } from '../support/puzzles.js';
import { openTable, type Table } from '../support/table.js';

describe('a hint', () => {
  it('names its idea and the pits, and leads to the turn that it was set against', async () => {
    const table = await openTable();
    const { south } = table;
    const { position } = drillsOn('queen')[0]!;
    await south.run('play', { position: writePosition(position), first: 'me' });
    const hint = await expectTold(
      south,
      south.run('hint'),
      /Play \*\*[ab]\d.* (left|right).*\*\* \(`\S+`\)\.\n\*\*.+:\*\* this turn .*; another \(/i,
    );
    const other = await expectTold(
      south,
      south.use(hint, 'See the other'),
      /Not as good[^]*; the hinted turn /,
    );
    expect(other.id).not.toBe(hint.id);
    await south.use(other, 'Play the hinted turn');
    expect(hint.content).toContain(`\`${writeMove((await table.game()).history.turns[0]!)}\``);
  });

  it('shows the line where no idea explains it', async () => {
    const { south } = await openTable();
    const { position } = puzzlesLike(['comoros', 'win']).find(({ turns }) => turns === 2)!;
    await south.run('play', { position: writePosition(position), first: 'me' });
    await expectTold(
      south,
      south.run('hint'),
      /within 2 turns[^]*What I expect next: South plays .* North plays /,
    );
  });
});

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

  it('opens on the asker’s worst mistake, says which game it is, and leads to every other way to study it', async () => {
    const table = await openTable();
    const { south } = table;
    const mistake = await expectTold(
      south,
      south.use(await finish(table), /Review/),
      /Review of Amina – Bakari · <t:\d+:d>\n⚠️ Turn 1: Amina played \*\*[AB]\d.*(left|right)/,
    );
    const [, chances] = /chances: (\d+)% → 0%; it gives the opponent a win in 2 turns/.exec(mistake.content)!;
    expect(mistake.content).not.toContain(best);

    const better = await expectTold(south, south.use(mistake, 'The better turn'), `(\`${best}\`)`);
    expect(better.content).toContain(`keeps a ${chances}% chance`);
    expectGif(await south.use(better, '▶ Replay'));
    await expectTold(south, south.use(better, '▶'), 'Then, as the computer would play');
    await expectTold(south, south.use(better, '◀'), `Amina ${chances}%`);
    await expectTold(south, south.use(mistake, 'Step through the game'), /Turn 1 of 4[^]*A mistake/);
    await expectTold(south, south.use(mistake, 'The game on an analysis board'), 'Analysis board');
    expect((await south.use(mistake, /Replay the whole game/)).attachments).toHaveLength(1);
    expect((await south.use(mistake, 'Export')).attachments[0]!.bytes.toString()).toContain(played);
  });

  it('opens on the summary for a spectator, and for a player who made no mistake', async () => {
    const table = await openTable();
    const { north, spectator, discord } = table;
    const progress = await discord.shown(spectator.actor.click(await finish(table), /Review/));
    expect(progress).toMatchObject({
      privateTo: spectator.id,
      content: expect.stringContaining('Analysing'),
    });
    const summary = await discord.waitFor(
      ({ id, content }) => id === progress.id && content.includes('Review of'),
    );
    expectPng(summary);
    expect(summary.content).toMatch(
      /Amina \(South\), worst mistake:\*\* turn 1\b[^]*Bakari.*no serious mistake/,
    );
    expect(summary.content).not.toContain(best);
    // The second reader gets the stored review at once.
    expect((await north.actor.run('mraha review')).message!.content).toBe(summary.content);
    await expectTold(spectator, spectator.use(summary, /The worst mistake/), '⚠️ Turn 1');
  });

  it('sets a mistake as a puzzle, by button or typed, and says why a turn fails', async () => {
    const table = await openTable();
    const { south } = table;
    await finish(table);
    const task = await expectTold(south, south.use(await south.run('review'), 'Find better'), 'Turn 1 again');
    const repeated = await expectTold(south, pressTurn(south, task, blunder), 'what was played');
    await expectTold(south, south.use(repeated, 'Show me'), 'The turn to find was');

    await south.use(await south.run('review'), 'Find better');
    await expectTold(
      south,
      south.move(writeMove(otherBlunder)),
      /There is a better turn.*North can win within 2 turns/,
    );
    await expectTold(south, south.move(best), 'Found!');
    await expectTold(south, south.move(played), 'what was played');
  });

  it('names the idea of a mistake, and leads to its exercises', async () => {
    const table = await openTable();
    const { south } = table;
    await finish(table);
    const { count, pits } = factOf('open-pit', puzzle.position, blunder);
    const mistake = await expectTold(
      south,
      south.run('review'),
      new RegExp(`Open pits:.* this turn leaves ${count} seeds? open in ${pits[0]}; the better turn leaves`),
    );
    const found = await expectTold(
      south,
      pressTurn(south, await south.use(mistake, 'Find better'), holding),
      'Found!',
    );
    await expectTold(south, south.use(found, /^Exercises/), '### Open pits · 1/3');
  });

  it('calls a missed win a win, accepts another as good, and can be shown to the channel', async () => {
    const table = await openTable();
    const { south, spectator } = table;
    // A2LRL wins at once and A4LR in two, while A2LL loses.
    await table.startGame({
      position: '0,0,0,0,0,1,1,1/1,1,0,1,1,1,0,0/2,1,0,4,3,5,7,2/1,0,1,3,2,1,2,6 S 8,8 - -',
    });
    await table.play('A2LL');
    await south.use(await south.run('resign'), 'Resign');
    const mistake = await expectTold(south, south.run('review'), 'misses a win on the spot');

    const shown = await south.use(mistake, 'Show to the channel');
    expect([shown.privateTo, labelsOf(shown)]).toEqual([undefined, ['Look through it']]);
    const own = await expectTold(spectator, spectator.use(shown, 'Look through it'), '⚠️ Turn 1');
    await expectTold(spectator, spectator.use(own, 'The better turn'), 'It wins on the spot');

    await south.use(mistake, 'Find better');
    await south.move('4 left');
    await expectTold(south, south.move('right'), /about as good as the computer’s .*`A2LRL`/);
  });

  it('is made again for a posted button, if it has expired or was saved by 1.0.0', async () => {
    const table = await openTable();
    const { south, db } = table;
    await finish(table);
    const mistake = await south.run('review');
    const old = {
      positions: [{ advantage: 3, outlook: 0.1, forcedWin: null, best }],
      turns: [],
      mistakes: { south: [], north: [] },
    };
    await db
      .updateTable('reviews')
      .set({ analysis: JSON.stringify(old) })
      .execute();
    await expectTold(south, south.use(mistake, 'The better turn'), `(\`${best}\`)`);
    expect((await db.selectFrom('reviews').select('analysis').execute())[0]!.analysis).toContain('"chances"');
  });
});

import { ButtonStyle } from 'discord.js';
import { expect, it } from 'vitest';
import { bestTurn } from '../../src/computer/index.js';
import { DRILLS } from '../../src/course/drills.js';
import { COURSE } from '../../src/course/lessons.js';
import { isComputerToMove } from '../../src/games/game.js';
import { translator } from '../../src/language/translate.js';
import { currentPosition, legalTurns, type Game, type Turn } from '../../src/rules/index.js';
import { buttonsOf, type Message } from '../../src/stand-in/index.js';
import { LESSON_TRIES } from '../support/lessons.js';
import { pressTurn, puzzleOn, solve } from '../support/puzzles.js';
import { openTable } from '../support/table.js';

it('leads a newcomer from the lessons through three rungs, a review, its exercises and five puzzles', async () => {
  const table = await openTable();
  const fatima = table.join('Fatima', { locale: 'fr' });

  /** Taps the one green button. */
  function goOn(message: Message) {
    const green = buttonsOf(message).filter(({ style }) => style === ButtonStyle.Success);
    expect(green, message.content).toHaveLength(1);
    return fatima.click(message, green[0]!);
  }

  async function playOut(choose: (game: Game) => Turn): Promise<Message> {
    await expect.poll(async () => isComputerToMove(await table.game())).toBe(false);
    await expect.poll(async () => (await table.delivery()).state).toBe('delivered');
    const { ending, history } = await table.game();
    if (ending) return table.latest();
    await pressTurn(fatima, table.latest(), choose(history));
    return playOut(choose);
  }

  let message = await fatima.click(await fatima.run('help'), 'Leçons');
  for (const { id } of COURSE) {
    for (const move of LESSON_TRIES[id as keyof typeof LESSON_TRIES].right)
      message = await fatima.press(message, move);
    message = await goOn(message);
  }

  for (const opponent of ['Crabe', 'Gecko', 'Tenrec']) {
    expect(message.content).toContain(opponent);
    message = await goOn(await playOut((game) => bestTurn(game, { level: 5, seed: 1 }).turn!));
  }

  const lost = await playOut((game) => legalTurns(currentPosition(game))[0]!);
  const mistake = await fatima.click(lost, 'Analyser');
  expect(mistake.content).toMatch(/Fatima – Souimanga[^]*Fatima a joué/);
  message = await goOn(await fatima.click(await goOn(mistake), 'Voir la solution'));

  const drills = DRILLS.filter(({ idea }) => mistake.content.includes(translator('fr')(`theme-${idea}`)));
  expect(drills).toHaveLength(3);
  for (const { answer } of drills) message = await goOn(await pressTurn(fatima, message, answer));

  for (let solved = 0; solved < 5; solved++) {
    expect(puzzleOn(message).themes).toContain(drills[0]!.idea);
    message = await goOn(await solve(fatima, message));
  }
  const tries = await table.db
    .selectFrom('puzzle_tries')
    .selectAll()
    .where('result', '=', 'solved')
    .execute();
  expect(tries).toHaveLength(5);
  expect((await fatima.use(message, /Accueil/)).content).toContain('leçon suivante');
});

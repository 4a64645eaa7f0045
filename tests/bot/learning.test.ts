import { expect, it } from 'vitest';
import { drillExercise, DRILLS } from '../../src/course/drills.js';
import { COURSE, LESSONS } from '../../src/course/lessons.js';
import { courseProgress } from '../../src/course/progress.js';
import { rulePages } from '../../src/course/rule-pages.js';
import { translator } from '../../src/language/translate.js';
import { beginsWith, legalTurns, RULESET_IDS, writeMove } from '../../src/rules/index.js';
import type { Message } from '../../src/stand-in/index.js';
import { tryMoves } from '../../src/study/exercise.js';
import { LESSON_TRIES } from '../support/lessons.js';
import { expectGif, expectPng, expectTold, labelsOf, type Player } from '../support/player.js';
import { pressTurn, puzzleOn } from '../support/puzzles.js';
import { openTable } from '../support/table.js';

async function pressAll(player: Player, message: Message, moves: string[]) {
  for (const move of moves) message = await player.press(message, move);
  return message;
}

it.each(['en-GB', 'fr'])('fails and then passes every lesson in one private message (%s)', async (locale) => {
  const table = await openTable();
  const pupil = table.join('Pupil', { locale });
  expect(Object.keys(LESSON_TRIES)).toEqual(LESSONS.map(({ id }) => id));
  let message = await pupil.run('learn');
  for (const [id, { wrong, right }] of Object.entries(LESSON_TRIES)) {
    expectPng(message);
    message = await expectTold(pupil, pressAll(pupil, message, wrong), /(❌|🚫).*\n💡/);
    if (message.content.includes('❌')) message = await pupil.use(message, /Try again|Réessayer/);
    message = await expectTold(pupil, pressAll(pupil, message, right), '✅');
    message = await pupil.use(
      message,
      id === 'mayotte' ? /Play a game|Jouer une partie/ : /Next lesson|suivante|Mayotte/,
    );
  }
  expect(message.content).toContain(pupil.mention);
  expect(table.channel.messages.size).toBe(2);
  expect((await table.game()).history.positions[0]!.rules).toBe('mayotte');
});

it('ends a course taken out of order at the last lesson left, without asking for the extra one', async () => {
  const { south } = await openTable();
  let message = await south.run('learn');
  for (const { id } of COURSE.slice(1).toReversed()) {
    const { right } = LESSON_TRIES[id as keyof typeof LESSON_TRIES];
    message = await pressAll(south, await south.use(message, id), right);
    expect(message.content).not.toContain('You know how to play');
  }
  message = await expectTold(south, south.use(message, /Next lesson/), 'Lesson 1 of 9');
  message = await expectTold(south, south.press(message, 'A7R'), 'You know how to play');
  expect(labelsOf(message)).toEqual(['Play a game ›', 'Strategy ›']);
});

it('still offers the next lesson after one that is done again', async () => {
  const { south } = await openTable();
  let message = await south.run('learn');
  for (const id of ['sowing', 'sowing-on', 'sowing'] as const)
    message = await pressAll(south, await south.use(message, id), LESSON_TRIES[id].right);
  await expectTold(south, south.use(message, /Next lesson/), 'Lesson 2 of');
});

it('goes through the strategy course, and says of every wrong turn how it falls short', async () => {
  const table = await openTable();
  const { south } = table;
  const progress = () => courseProgress(table.bot.services.deps, south.id);
  let message = await south.use(await south.run('learn'), 'open-pit');
  for (const drill of DRILLS) {
    const { position, answer, number } = drill;
    for (const wrong of legalTurns(position).filter((turn) => !beginsWith(turn, answer))) {
      const { verdict } = await tryMoves(drillExercise(drill), [writeMove(wrong)]);
      expect(verdict).toMatchObject({ state: 'failed', contrast: { idea: drill.idea } });
    }
    expect(message.content).toContain(`· ${number}/3`);
    message = await expectTold(south, pressTurn(south, message, answer), 'Well done!');
    if (drill.idea === 'bait') expect(message.content).toMatch(/For example: \w+ plays .* \w+ plays /);
    if (drill !== DRILLS.at(-1)) message = await south.use(message, /^Next/);
  }
  expect(await progress()).toEqual({ done: 5, total: 14, knowsRules: false });
  expect(puzzleOn(await south.use(message, /^Puzzles/)).themes).toContain('queen');
});

it('does not count an exercise whose solution was shown', async () => {
  const { south } = await openTable();
  const { position, answer } = DRILLS[0]!;
  const open = async () => south.use(await south.run('learn'), 'open-pit');
  const wrong = legalTurns(position).find((turn) => !beginsWith(turn, answer))!;
  const missed = await expectTold(
    south,
    pressTurn(south, await open(), wrong),
    /this turn leaves.*; the better turn/,
  );
  await expectTold(south, south.use(missed, 'Show me'), 'This was the turn to find');
  await expectTold(south, open(), '1/3');
  await expectTold(south, south.move(writeMove(answer)), 'Well done!');
  await expectTold(south, open(), '2/3');
});

it('says why a try misses, replays it, and keeps progress', async () => {
  const table = await openTable();
  const { south } = table;
  const missed = await expectTold(
    south,
    south.press(await south.run('learn'), 'A6R'),
    'fell in B8, not in B7',
  );
  expectGif(await south.use(missed, '▶ Replay'));
  await expectTold(
    south,
    south.press(await south.use(missed, 'forced-ends'), 'A2R'),
    'must enter at the nearer end',
  );
  await south.press(await south.run('learn'), 'A7R');
  await table.restart();
  await expectTold(south, south.run('learn'), 'Lesson 2 of');
  await expectTold(table.north, table.north.run('learn'), 'Lesson 1 of');
});

it.each(['en-GB', 'fr'])('turns through every rule page of every ruleset (%s)', async (locale) => {
  const reader = (await openTable()).join('Reader', { locale });
  for (const rules of RULESET_IDS) {
    let message = await reader.run('rules', { rules });
    const texts = [];
    for (const [index, { diagram }] of rulePages(rules).entries()) {
      if (index > 0) message = await reader.use(message, /Next|Suivant/);
      if (diagram) expectPng(message);
      texts.push(message.content);
    }
    expect(texts.at(-1)).toContain({ comoros: 'MweziNet', mayotte: 'Busser' }[rules] ?? 'Donkers');
    expect(texts[0]!.includes('◊')).toBe(rules === 'comoros');
    for (const word of ['tso', 'ngama', 'bao', 'kotso', 'ndrazi', 'u-trakatra', 'kamu', 'fikiri']) {
      expect(texts.at(-2)).toContain(`**${word}**`);
    }
    expect(texts.at(-2)!.includes('**nyumba**')).toBe(rules !== 'kujifunza');
    expect(/r[eé]serve|queen|reine/i.test(texts.join())).toBe(rules !== 'kujifunza');
    expect((await reader.use(message, '1')).content).toBe(texts[1]);
    expect((await reader.use(message, rules === 'comoros' ? 'zanzibar' : 'comoros')).content).toContain(
      'page 1',
    );

    const name = translator(locale)(`rules-${rules}`);
    const which = await expectTold(reader, reader.use(message, /mine|mes règles/), `**${name}**`);
    expect((await reader.use(which, name)).content).toBe(texts[0]);
  }
});

it('shows a rule page to the channel, where anyone can read on in private', async () => {
  const { south, north } = await openTable();
  const page = await south.use(await south.run('rules', { rules: 'mayotte' }), '4');
  const shown = await south.use(page, /Show to/);
  expect(shown.privateTo).toBeFalsy();
  expect(shown.content).toContain('Shown by Amina');
  expect(shown.content).toContain(page.content);
  expectPng(shown);
  await expectTold(north, north.use(shown, 'Read the rules'), page.content);

  const comparison = await south.use(await south.use(page, 'Which rules are mine?'), /Show to/);
  expect(comparison.privateTo).toBeFalsy();
  await expectTold(north, north.use(comparison, 'Zanzibar'), 'Zanzibar rules · page 1 ');
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { randomGame } from '../../harness/games.js';
import { moveDescription, moveLabel } from '../../src/language/moves.js';
import { translator } from '../../src/language/translate.js';
import { memo } from '../../src/memo.js';
import {
  legalTurns,
  readMove,
  readPosition,
  readRecord,
  readTurn,
  RULESET_IDS,
  startPosition,
  writeMove,
  type Move,
  type Position,
} from '../../src/rules/index.js';
import { readTyped } from '../../src/rules/typing.js';
import { AT_AN_END } from '../render/scenes.js';
import { valueOf } from '../support/games.js';

const at = (text: string) => valueOf(readPosition(text));
const OPENING = startPosition();
const NEAR_QUEEN = at('0,0,0,0,0,0,0,0/0,2,0,6,0,0,2,0/0,0,1,0,6,0,0,3/0,0,0,0,0,0,0,0 S 22,22 Qq -');
const FIKIRI = at('4,5,4,3,5,4,5,4/0,2,1,0,3,0,4,0/2,0,1,0,0,0,1,0/1,1,2,3,3,2,3,1 S 0,0 - -');
/** North's only capture from a8 enters at the right, and comes to the queen. */
const FORCED_TO_QUEEN = valueOf(readRecord('A6L a5R A3L')).game.positions.at(-1)!;

function read(position: Position, text: string, pending?: Move | null) {
  const move = readMove(position, text, pending);
  return move.ok ? writeMove(move.value) : move.refusal.reason;
}

describe('at the opening', () => {
  // prettier-ignore
  it.each([
    'A6L.', '`A6L`', '`A6L*`', '```A6L```', '"A6L"', '“A6L”', '« A6L »', "'A6L'", '_A6L_', '**A6L**', '||A6L||',
    '(A6L)', '<A6L>', '> A6L', 'A6L !', 'A6L?!', 'A6L…', 'A6L∗', 'A6L#', '1. A6L', '12) 6 gauche', '6. gauche',
    'À6L', 'A6 à gauche', 'a6, a gauche', 'A6-L', 'A6<', '6 <-', '6 ◀️', '6 👈🏾', '🅰️6️⃣⬅️', 'six à gauche',
    'A6 · sow ←', 'A6 sow left', 'A6 semer gauche', 'Jouer : A6 · semer ←', 'gauche 6', '← A6', '6 left 🙂',
    'Je sème la case 6 vers la gauche, s’il vous plaît', 'sow pit six to the left please', '6 :arrow_left:',
    'trou 6 gauche', 'hole 6 left', 'n°6 gauche', 'Nº6 G', '6 gauche ⬅️', '⬅️ 6 gauche', '6 ← left', 'I’ll play 6 left',
    "I'd play 6 left", 'let’s play 6L', 'je joue l’A6 à gauche', '6 gauche :D', '6 left =)', '6gauche',
  ])('%j is A6L', (text) => expect(read(OPENING, text)).toBe('A6L'));

  it.each([
    '6 right.',
    '6 à droite',
    '6️⃣➡️',
    '6>',
    '"6>"',
    '6 ->',
    '6 =>',
    '6 ▶️',
    '6 sow >',
    'A6 DROITE !',
    '6 à droit',
    '6 droit',
  ])('%j is A6R', (text) => expect(read(OPENING, text)).toBe('A6R'));

  // prettier-ignore
  it.each([
    '', '?', 'la', 'pas 6 gauche', '6 not left', '6 ou 7 gauche', 'A6L A7L', 'prendre a3', 'd6', 'g6>', '6.7 L',
    'gauche droite 6', 'Ill play 6', 'll 6 right', '6 we’d say', '6 dr', '6 left gg', '👉 6 gauche', '6 d’abord', '6b L',
    '1-0', '16L', `6L${' '.repeat(200)}`,
  ])('%j is not guessed at', (text) => expect(read(OPENING, text)).toBe('unreadable'));
});

it.each([
  ['is R where a direction is needed', NEAR_QUEEN, '3>', 'A3R'],
  ['is R and then sows on', NEAR_QUEEN, '3>>', 'A3R>'],
  ['is R before a plus', NEAR_QUEEN, '3>+', 'A3R>'],
  ['sows on where the direction is forced', FORCED_TO_QUEEN, 'a8>', 'a8R>'],
  ['is a forced R if more follows', FORCED_TO_QUEEN, 'a8>=', 'a8R='],
  ['is R at a choice of end', FIKIRI, '1>>', 'A1RR'],
])('the sign > %s', (_, position, text, move) => expect(read(position, text)).toBe(move));

it('reads no sign in a contraction, where the turn could have had two more', () => {
  const position = valueOf(readRecord('A6L* a6L A4L a6L A2L>')).game.positions.at(-1)!;
  expect([read(position, 'a3LLR'), read(position, 'I’ll play 3 right')]).toEqual(['a3LLR', 'a3R']);
});

it('reads a move as it is, or not at all, whatever word is put in it', () => {
  const words = fc
    .stringMatching(/^[adegilrst]{1,3}(['’][adglr]{1,2})?$/)
    .filter((word) => !/^([lr]+|[gd]+)$/.test(word));
  fc.assert(
    fc.property(words, fc.nat(2), (word, place) => {
      const text = ['3', 'right'].toSpliced(place, 0, word).join(' ');
      expect([undefined, ['R']], text).toContainEqual(readTyped(text)?.signs);
    }),
    { seed: 1994, numRuns: 2000 },
  );
});

it.each([
  ['A3 →', NEAR_QUEEN, undefined, 'A3R'],
  ['A1 → +4', FIKIRI, undefined, 'A1R'],
  ['a8 +1', FORCED_TO_QUEEN, undefined, 'a8R'],
  ['⇤ A6 +3', AT_AN_END.before, undefined, 'A6L'],
  ['A6 +3 ⇥', AT_AN_END.before, undefined, 'A6R'],
  ['A6 · prendre 3 · entrer à droite', AT_AN_END.before, undefined, 'A6R'],
  ['⇤ À gauche', AT_AN_END.before, AT_AN_END.move, 'A6RL'],
  ['Right ⇥', AT_AN_END.before, AT_AN_END.move, 'A6RR'],
  ['Enter at the left (A1)', AT_AN_END.before, AT_AN_END.move, 'A6RL'],
])('still reads %j, a label of an earlier release', (text, position, pending, move) => {
  expect(read(position, text, pending)).toBe(move);
});

it('never takes a plus or the word sow for R', () => {
  expect(['3+', '3 sow'].map((text) => read(NEAR_QUEEN, text))).toEqual([
    'which-direction',
    'which-direction',
  ]);
});

it.each([
  ['Je reste.', 'A3R='],
  ['« semer »', 'A3R>'],
  ['+', 'A3R>'],
  ['>', 'A3R>'],
])('reads the answer %j', (text, move) => {
  expect(read(NEAR_QUEEN, text, valueOf(readMove(NEAR_QUEEN, '3R')))).toBe(move);
});

const positions = RULESET_IDS.flatMap((rules) =>
  [1, 2, 3].flatMap((seed) => randomGame(rules, seed).positions),
);

/** Each decision of each legal turn, with the move that was waiting for it. */
function decisionsIn(position: Position) {
  return legalTurns(position).flatMap(({ pit, direction, choices }) => {
    const upTo = (count: number): Move => ({ pit, direction, choices: choices.slice(0, count) });
    return [...choices, null].map((_, count) => ({
      move: upTo(count),
      pending: count ? upTo(count - 1) : null,
    }));
  });
}

it.each(['fr', 'en'])('reads every label and suggestion back as its move (%s)', (language) => {
  const t = translator(language);
  for (const position of positions) {
    for (const { move, pending } of decisionsIn(position)) {
      const labels = [moveLabel(position, move, t), moveDescription(position, move, t)];
      const texts = labels.flatMap((label) => [
        label,
        t('button-play-move', { move: label }),
        `${writeMove(move)} — ${label}`,
      ]);
      expect(texts.filter((text) => read(position, text, pending) !== writeMove(move))).toEqual([]);
    }
  }
});

it('reads any turn through any mix of spellings and wrappings', () => {
  const SPELLINGS: Record<string, string[]> = {
    L: ['L', 'g', '<', '←', '⬅️', 'left', 'à gauche', 'to the left'],
    R: ['R', 'd', '→', '➡️', '->', 'right', 'vers la droite'],
    '>': ['>', '+', 'sow on', 'puis semer'],
    '=': ['=', 'stay', 'et je reste'],
  };
  const WRAPPINGS = [
    '%',
    '"%"',
    '« % »',
    '`%`',
    '_%_',
    '%.',
    '% !',
    'je joue %',
    '3. %',
    '\u200b%\u00a0',
    '% 🙏',
  ];
  const picks = fc.array(fc.nat(), { minLength: 10, maxLength: 10 });
  const playable = positions.filter((position) => legalTurns(position).length > 0);
  fc.assert(
    fc.property(fc.constantFrom(...playable), picks, (position, numbers) => {
      const left = [...numbers];
      const pick = <Item>(items: readonly Item[]) => items[left.pop()! % items.length]!;
      const turn = pick(legalTurns(position));
      const pit = pick([turn.pit, turn.pit.toUpperCase(), `${turn.pit}\ufe0f\u20e3`]);
      // Each sign is spelled one way throughout, since an arrow after its word only repeats it.
      const spell = memo((sign: string) => pick(SPELLINGS[sign]!));
      const signs = [turn.direction, ...turn.choices].map((sign) => spell(sign));
      const text = pick(WRAPPINGS).replace('%', [pit, ...signs].join(' '));
      expect(readTurn(position, text), text).toEqual({ ok: true, value: turn });
    }),
    { seed: 1994, numRuns: 1000 },
  );
});

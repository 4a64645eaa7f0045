import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomGame } from '../../harness/games.js';
import { moveDescription, moveLabel } from '../../src/language/moves.js';
import { handsWay, leadSentence, SOWINGS_TOLD, tellSowing, tellTurn } from '../../src/language/turns.js';
import {
  legalStarts,
  RULESET_IDS,
  sowingsOf,
  traceMove,
  type Game,
  type Trace,
} from '../../src/rules/index.js';
import { AT_AN_END, AT_THE_QUEEN, CAPTURE, en, fr, LONG_TURN, traceOf } from '../render/scenes.js';
import { countAlong } from './count-along.js';

const OPENING = '0,0,0,0,0,0,0,0/0,2,2,6,0,0,0,0/0,0,0,0,6,2,2,0/0,0,0,0,0,0,0,0 S 22,22 Qq -';
const plain = (text: string) => text.replaceAll('\u00a0', ' ').replaceAll('**', '');
const sowings = (trace: Trace) => trace.steps.filter((step) => step.kind === 'sow').length;

/** Every turn of a game, and each as it stood at its questions. */
function everyTrace({ turns, positions }: Game) {
  return turns.flatMap((turn, index) =>
    [...turn.choices, ''].map((_, made) =>
      traceMove(positions[index]!, { ...turn, choices: turn.choices.slice(0, made) }),
    ),
  );
}

describe.each(RULESET_IDS)('in %s', (rules) => {
  const forEveryTrace = (check: (trace: Trace) => void) =>
    fc.assert(
      fc.property(fc.nat(), (seed) => everyTrace(randomGame(rules, seed)).forEach(check)),
      { seed: 1, numRuns: 10, endOnFailure: true },
    );

  test('someone counting along from the words arrives at the new board', () => {
    forEveryTrace((trace) => {
      if (sowings(trace) > SOWINGS_TOLD) return;
      const { seeds, reserves } = trace.after;
      for (const t of [fr, en])
        expect(countAlong(trace.before, handsWay(trace, t))).toEqual({
          seeds,
          reserves,
          hand: trace.question?.kind === 'end' ? trace.question.hand : 0,
        });
    });
  });

  test('someone counting along a sowing at a time sees each board of the replay, however long the turn', () => {
    forEveryTrace((trace) => {
      let told = '';
      sowingsOf(trace).forEach((steps, index) => {
        // The reader counts along from the start of the turn, in clauses.
        told += tellSowing(trace, index, en)
          .replace(/^Then /, '; ')
          .slice(0, -1);
        if (index < 3 || steps.includes(trace.steps.at(-1)!))
          expect(countAlong(trace.before, `${told}.`).seeds).toEqual(steps.at(-1)!.board.seeds);
      });
    });
  });

  test('however long a turn, its words are short and name each capture', () => {
    forEveryTrace((trace) => {
      const captures = trace.steps.filter((step) => step.kind === 'capture');
      expect(handsWay(trace, en).match(/\w\d takes \d+ from \w\d/g) ?? []).toEqual(
        captures.map(({ pit, seeds, from }) => `${pit} takes ${seeds} from ${from}`),
      );
      expect(tellTurn(trace, fr).length).toBeLessThan(700);
    });
  });

  test('no two moves have one label, and no label has over nine characters', () => {
    for (const position of randomGame(rules, 1).positions) {
      const labels = legalStarts(position).map((move) => moveLabel(position, move, fr));
      expect(labels.filter((label) => label.length > 9)).toEqual([]);
      expect(new Set(labels).size).toBe(labels.length);
    }
  });
});

test('a turn is told by a sentence, with the way in small print', () => {
  expect(plain(tellTurn(CAPTURE, fr, { south: 'Joueur 1', north: 'Joueur 2' }))).toBe(
    'Joueur 1 joue A4 et prend 2 graines.\n' +
      '-# `A4L` Une graine ajoutée en A4 ; A4 prend 2 en a5, semées de A1 à A2 ; fin en A2.',
  );
});

test.each([
  [traceOf(OPENING, 'A6L'), 'South sows from A6.'],
  [AT_AN_END, 'South plays A6 and takes 5 seeds…'],
  [AT_THE_QUEEN, 'North sows from a3…'],
  [
    traceOf('0,0,0,0,0,0,0,0/1,0,0,6,0,0,0,0/0,0,0,1,6,0,0,0/0,0,0,0,0,0,0,6 S 22,22 Qq -', 'A4R'),
    'South plays A4 and takes 6 seeds, toppling the queen.',
  ],
  [
    traceOf('0,0,0,0,0,0,0,9/1,0,0,0,0,0,0,0/0,0,0,0,6,0,0,0/0,0,0,0,0,0,0,6 S 21,21 Q -', 'A5R'),
    'South plays A5 and sows their own queen.',
  ],
])('the lead says what matters (%#)', (trace, lead) => {
  expect(plain(leadSentence(trace, en))).toBe(lead);
});

test('the small print says when fikiri begins', () => {
  const last = traceOf('0,0,0,0,0,0,0,30/1,0,0,0,0,0,0,0/0,0,0,0,2,0,0,0/0,0,0,0,0,0,0,30 N 0,1 - -', 'a8L');
  expect(tellTurn(last, en)).toMatch(/^North sows from a8\.\n-# .* The reserves are empty: fikiri begins\.$/);
});

test('a turn of 150 sowings names its first pits, counts the rest and gives the last', () => {
  expect(plain(handsWay(LONG_TURN, en))).toMatch(
    /^Lifts 2 seeds from A1, sown from B1 to B2; sows on from B2 \(4\), B6 \(2\), then 147 more pits; ends in \w\d\.$/,
  );
});

test('a label says at which end a capture enters, and gives no figure that the rest of the turn could belie', () => {
  const { before } = CAPTURE;
  expect(legalStarts(before).map((move) => moveLabel(before, move, fr))).toEqual([
    '⇤ A4',
    'A4 ⇥',
    'A7 ⇥',
    'A8 ⇥',
  ]);
  expect(moveDescription(before, CAPTURE.move, en)).toBe('A4 · take · enter left');
});

/**
 * Proves every puzzle again, and counts them by ruleset and difficulty. The tests prove the short wins and a
 * sample of the rest.
 *
 *     node dist/bench/puzzles.js
 */
import { deepStrictEqual } from 'node:assert/strict';
import { proofOf } from '../harness/puzzles.js';
import { allPuzzles, DIFFICULTIES } from '../src/computer/index.js';
import { isFikiri, RULESET_IDS } from '../src/rules/index.js';

for (const puzzle of allPuzzles()) {
  deepStrictEqual({ id: puzzle.id, ...proofOf(puzzle) }, { id: puzzle.id, starts: 1, turns: puzzle.turns });
}
console.log(`${allPuzzles().length} puzzles are sound`);
for (const rules of RULESET_IDS) {
  const counts = DIFFICULTIES.map((difficulty) => {
    const puzzles = allPuzzles().filter(
      (each) => each.position.rules === rules && each.difficulty === difficulty,
    );
    return `${puzzles.length} ${difficulty} (${puzzles.filter(({ position }) => !isFikiri(position)).length} before fikiri)`;
  });
  console.log(`${rules}: ${counts.join(', ')}`);
}

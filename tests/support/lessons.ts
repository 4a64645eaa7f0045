/** For each lesson, in order: the buttons of a wrong try, and those of the solution. */
export const LESSON_TRIES = {
  sowing: { wrong: ['A6R'], right: ['A7R'] },
  'sowing-on': { wrong: ['A2R'], right: ['A2L'] },
  capturing: { wrong: ['A2L'], right: ['A7R'] },
  'choosing-the-end': { wrong: ['A3L'], right: ['A3R'] },
  'forced-ends': { wrong: ['A2R'], right: ['A7R'] },
  'compulsory-capture': { wrong: ['A6R'], right: ['A3R'] },
  queen: { wrong: ['A3R', 'A3R>'], right: ['A3R', 'A3R='] },
  fikiri: { wrong: ['A1R', 'A1RL'], right: ['B7R'] },
  winning: { wrong: ['A2L'], right: ['A6L'] },
  mayotte: { wrong: ['A6R'], right: ['A3R'] },
};

/** Shared by the tests, since a worker takes longer to start than most of them do to run. */
import { startComputer } from '../../src/computer/index.js';
import { startAnimator } from '../../src/render/index.js';

export const computer = startComputer({ thinkingMs: 250 });
export const animator = startAnimator();

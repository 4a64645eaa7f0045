import type { Feature } from '../../src/discord/command.js';
import { findDrill } from './drill.js';
import { findLesson, learn } from './learn.js';
import { rules } from './rules.js';

export const LEARNING: Feature = {
  commands: [learn, rules],
  studyBoards: { lesson: findLesson, drill: findDrill },
};

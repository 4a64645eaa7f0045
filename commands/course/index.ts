import type { Feature } from '../../src/discord/command.js';
import { learn } from './learn.js';
import { rules } from './rules.js';

export const LEARNING: Feature = {
  commands: [learn, rules],
};

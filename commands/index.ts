import type { Command, Feature } from '../src/discord/command.js';
import { ANALYSIS } from './analysis/index.js';
import { COACH } from './coach/index.js';
import { LEARNING } from './course/index.js';
import { GAMES } from './games/index.js';
import { HOME } from './home/index.js';
import { LOBBY } from './lobby/index.js';
import { PLAYERS } from './players/index.js';
import { PUZZLES } from './puzzles/index.js';
import { STUDY } from './study/index.js';
import { TOURNAMENTS } from './tournaments/index.js';

/** Hooks run in this order. Tournaments come before games, or they would start again the games of a lost place. */
export const FEATURES: readonly Feature[] = [
  HOME,
  TOURNAMENTS,
  GAMES,
  LOBBY,
  STUDY,
  LEARNING,
  PUZZLES,
  COACH,
  ANALYSIS,
  PLAYERS,
];

export const COMMANDS: readonly Command[] = FEATURES.flatMap((feature) => feature.commands);

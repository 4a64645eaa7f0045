import type { Feature } from '../../src/discord/command.js';
import { help } from './help.js';

export const HOME: Feature = {
  commands: [help],
};

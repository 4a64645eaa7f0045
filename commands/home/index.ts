import type { Feature } from '../../src/discord/command.js';
import { defaults } from './server-settings.js';
import { help } from './help.js';

export const HOME: Feature = {
  commands: [help, defaults],
};

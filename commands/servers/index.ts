import type { Feature } from '../../src/discord/command.js';
import { defaults } from './defaults.js';

export const SERVERS: Feature = {
  commands: [defaults],
};

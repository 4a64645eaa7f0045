import type { Feature } from '../../src/discord/command.js';
import { defaults } from '../home/server-settings.js';

export const SERVERS: Feature = {
  commands: [defaults],
};

import type { Feature } from '../../src/discord/command.js';
import { enqueue } from '../../src/store/outbox.js';
import { scopeOf } from '../../src/store/place.js';
import { drawWelcome } from './card.js';
import { help } from './help.js';
import { defaults } from './server-settings.js';

export const HOME: Feature = {
  commands: [help, defaults],
  messages: { welcome: drawWelcome },
  async onServerJoined({ db, now }, place) {
    await enqueue(db, { kind: 'welcome', id: scopeOf(place) }, place, now());
  },
};

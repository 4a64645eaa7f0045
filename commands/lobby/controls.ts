import { z } from 'zod';
import { defineControl, text } from '../../src/discord/control.js';
import { PACE_IDS } from '../../src/games/paces.js';
import { RULESET_IDS } from '../../src/rules/index.js';

export const findControl = defineControl('find', {});

const terms = { rules: z.enum(RULESET_IDS), pace: z.enum(PACE_IDS) };

/** `agrees` is on the button that gives consent, which then does what was first asked. */
export const seekControl = defineControl('seek', {
  kind: z.enum(['open', 'invite']),
  ...terms,
  agrees: z.literal('yes').optional(),
});
export const invitePaceControl = defineControl('invite-pace', { rules: terms.rules });
/** With no code, it opens the form that asks for one. */
export const codeControl = defineControl('code', {
  code: text.optional(),
  agrees: z.literal('yes').optional(),
});

export const confirmSearchControl = defineControl('search-yes', { search: text });
export const cancelSearchControl = defineControl('search-no', { search: text });

export const lobbyRematchControl = defineControl('lobby-rematch', { game: text });
export const blockControl = defineControl('block', { game: text });
export const takeUpControl = defineControl('take-up', { game: text });

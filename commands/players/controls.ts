import { z } from 'zod';
import { count, defineControl, text } from '../../src/discord/control.js';
import { RULESET_IDS } from '../../src/rules/index.js';

/** With no `scope`, this server's players. */
export const leaderboardControl = defineControl('leaderboard', {
  rules: z.enum(RULESET_IDS),
  page: count,
  scope: z.literal('lobby').optional(),
});
export const profileControl = defineControl('profile', { user: text, page: count });
/** `games` is a digest of the live games that the prompt warned of. */
export const confirmForgetControl = defineControl('forget-yes', { games: text.optional() });
export const cancelForgetControl = defineControl('forget-no', {});

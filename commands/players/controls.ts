import { z } from 'zod';
import { count, defineControl, text } from '../../src/discord/control.js';
import { DISPLAYS } from '../../src/players/preferences.js';
import { RULESET_IDS } from '../../src/rules/index.js';

/** With no `scope`, this server's players. */
export const leaderboardControl = defineControl('leaderboard', {
  rules: z.enum(RULESET_IDS),
  page: count,
  scope: z.literal('lobby').optional(),
});
export const ownProfileControl = defineControl('own-profile', {});
export const profileGamesControl = defineControl('profile', { user: text, page: count });

export const settingsControl = defineControl('settings', {});
export const languageControl = defineControl('set-language', { language: text });
export const displayControl = defineControl('set-display', { display: z.enum(DISPLAYS) });

export const dataControl = defineControl('data', {});
export const forgetControl = defineControl('forget', {});
/** `games` is a digest of the live games that the prompt warned of. */
export const confirmForgetControl = defineControl('forget-yes', { games: text.optional() });
export const cancelForgetControl = defineControl('forget-no', {});

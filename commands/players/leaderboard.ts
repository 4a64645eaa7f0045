import { userMention } from 'discord.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { inPrivate, publicly } from '../../src/discord/reply.js';
import { LEADERBOARD_PAGE, leaderboardPage } from '../../src/players/ratings.js';
import type { RulesetId } from '../../src/rules/index.js';
import { writeRating } from '../games/messages/ending.js';
import { rulesOption, rulesOrDefault } from '../shared/options.js';
import { pageRows } from '../shared/pages.js';
import { leaderboardControl } from './controls.js';

async function showPage({ deps, interaction, place, t }: Context, rules: RulesetId, page: number): Handled {
  if (place.guildId === null) return { reason: 'servers-only' };
  const { ratings, hasMore } = await leaderboardPage(deps, { guildId: place.guildId, rules, page });
  const ranks = ratings.map(({ userId, rating, provisional, games }, index) =>
    t('leaderboard-rank', {
      rank: page * LEADERBOARD_PAGE + index + 1,
      player: userMention(userId),
      rating: writeRating(rating, provisional),
      games,
    }),
  );
  const view = {
    lines: [
      t('leaderboard-title', { rules: t(`rules-${rules}`) }),
      ...ranks,
      ranks.length === 0 && t('leaderboard-empty'),
      ratings.some(({ provisional }) => provisional) && `-# ${t('rating-provisional')}`,
    ],
    rows: pageRows((to) => leaderboardControl({ rules, page: to }), { page, hasMore }, t),
  };
  // The command posts the first page for the channel. Whoever turns the page gets a private copy.
  return interaction.isChatInputCommand() ? publicly(view) : inPrivate(view);
}

export const leaderboard: Command = {
  path: 'mraha leaderboard',
  options: [rulesOption],
  run: async (context, options) => showPage(context, await rulesOrDefault(context, options), 0),
  controls: [on(leaderboardControl, (context, { rules, page }) => showPage(context, rules, page))],
};

import { userMention } from 'discord.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { actionMenu } from '../../src/discord/components.js';
import { inPrivate, publicly } from '../../src/discord/reply.js';
import { nameText } from '../../src/discord/text.js';
import { LOBBY_SCOPE } from '../../src/games/venues.js';
import { LEADERBOARD_PAGE, leaderboardPage, SETTLING_GAMES, writeRating } from '../../src/players/ratings.js';
import { RULESET_IDS, type RulesetId } from '../../src/rules/index.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import { homeButton } from '../home/controls.js';
import { rulesOption, rulesOrDefault } from '../shared/options.js';
import { pageRows } from '../shared/pages.js';
import { leaderboardControl } from './controls.js';

interface Page {
  readonly rules: RulesetId;
  readonly page: number;
  readonly scope?: typeof LOBBY_SCOPE;
}

async function showPage({ deps, interaction, place, t }: Context, { rules, page, scope }: Page): Handled {
  // Outside a server, the only ratings are those of games across servers.
  const guildId = scope ?? place.guildId ?? LOBBY_SCOPE;
  const isLobby = guildId === LOBBY_SCOPE;
  const { ratings, hasMore } = await leaderboardPage(deps, { guildId, rules, page });
  const ranks = ratings.map(({ userId, name, rating, provisional, games }, index) =>
    // Of a player in another server, only the name and the rating may be shown.
    t(isLobby ? 'leaderboard-lobby-rank' : 'leaderboard-rank', {
      rank: page * LEADERBOARD_PAGE + index + 1,
      player: name === null ? userMention(userId) : nameText(name),
      rating: writeRating(rating, provisional),
      games,
    }),
  );
  const { lobby } = await defaultsOf(deps, place.guildId);
  const others = [
    ...RULESET_IDS.filter((each) => each !== rules).map((each) => ({
      label: t(`rules-${each}`),
      target: leaderboardControl({ rules: each, page: 0, scope }),
    })),
    lobby &&
      place.guildId !== null && {
        label: t(isLobby ? 'leaderboard-of-server' : 'leaderboard-of-lobby'),
        target: leaderboardControl({ rules, page: 0, scope: isLobby ? undefined : LOBBY_SCOPE }),
      },
  ];
  const view = {
    lines: [
      t(isLobby ? 'leaderboard-lobby-title' : 'leaderboard-title', { rules: t(`rules-${rules}`) }),
      ...(ranks.length > 0 ? ranks : [t('leaderboard-empty')]),
      ratings.some(({ provisional }) => provisional) &&
        `-# ${t('leaderboard-provisional', { games: SETTLING_GAMES })}`,
    ],
    rows: [
      ...actionMenu(t('leaderboard-others'), others),
      ...pageRows(
        (to) => leaderboardControl({ rules, page: to, scope }),
        { page, hasMore },
        t,
        homeButton(t),
      ),
    ],
  };
  // The command posts the first page for the channel. Whoever turns the page gets a private copy.
  return interaction.isChatInputCommand() ? publicly(view) : inPrivate(view);
}

export const leaderboard: Command = {
  path: 'mraha leaderboard',
  options: [rulesOption],
  run: async (context, options) =>
    showPage(context, { rules: await rulesOrDefault(context, options), page: 0 }),
  controls: [on(leaderboardControl, showPage)],
};

import type { Context, Handled } from '../../src/discord/command.js';
import { actionMenu, type MenuItem } from '../../src/discord/components.js';
import { canSee } from '../../src/discord/inbound/place.js';
import { inPrivate } from '../../src/discord/reply.js';
import { sideOf, type SeatedGame } from '../../src/games/game.js';
import { LOBBY_SCOPE } from '../../src/games/venues.js';
import type { Translate } from '../../src/language/translate.js';
import { pageOfGames, PAST_GAMES_PAGE } from '../../src/players/profile.js';
import { scopeOf, type Place } from '../../src/store/place.js';
import { reviewControl } from '../coach/controls.js';
import { exportControl } from '../games/controls.js';
import { gameLines } from '../games/game-line.js';
import { linkToGame } from '../games/messages/links.js';
import { homeButton } from '../home/controls.js';
import { pageRows } from '../shared/pages.js';
import { profileGamesControl } from './controls.js';

/** The games behind a profile. One in a channel that is hidden from the reader counts in the totals alone. */

/** Discord withholds the permissions of a channel that the bot cannot view, so who reads it cannot be known. */
function isHiddenFromBot({ interaction: { guild } }: Context, { parentId, channelId }: Place): boolean {
  const bot = guild?.members.me;
  return Boolean(
    bot &&
    guild.channels.cache
      .get(parentId ?? channelId)
      ?.permissionsFor(bot)
      .has('ViewChannel') === false,
  );
}

function gameChoices({ id, history }: SeatedGame, number: number, t: Translate): MenuItem[] {
  if (history.turns.length === 0) return [];
  return [
    { label: `${t('button-review')} ${number}`, target: reviewControl({ study: id }) },
    { label: `${t('button-export')} ${number}`, target: exportControl({ game: id }) },
  ];
}

export async function showGamesOf(context: Context, { user, page }: { user: string; page: number }): Handled {
  const { deps, interaction, place, person, t } = context;
  // A game across servers links to its player's own channel, which is for nobody else to know.
  const scopes = [scopeOf(place), ...(user === person.userId ? [LOBBY_SCOPE] : [])];
  const { hasMore, ...all } = await pageOfGames(deps, scopes, user, page);
  const isVisible = (game: SeatedGame): boolean =>
    Boolean(sideOf(game, person.userId)) || canSee(interaction, game.place);
  const [live, past] = [all.live.filter(isVisible), all.past.filter(isVisible)];
  // A bare link tells nothing of the game, and Discord lets only those who can see the channel follow it.
  const links = await Promise.all(
    [...all.live, ...all.past]
      .filter((game) => !isVisible(game) && isHiddenFromBot(context, game.place))
      .map((game) => linkToGame(deps, game)),
  );
  const first = page * PAST_GAMES_PAGE + 1;
  return inPrivate({
    lines: [
      live.length > 0 && t('profile-live'),
      ...(await gameLines(context, live, user)),
      past.length > 0 && t('profile-past'),
      ...(await gameLines(context, past, user, first)),
      links.length > 0 && t('profile-elsewhere'),
      ...links.map((link) => `- ${link}`),
      live.length + past.length + links.length === 0 && t('profile-no-games'),
    ],
    rows: [
      ...actionMenu(
        t('profile-games-menu'),
        past.flatMap((game, index) => gameChoices(game, first + index, t)),
      ),
      ...pageRows((to) => profileGamesControl({ user, page: to }), { page, hasMore }, t, homeButton(t)),
    ],
  });
}

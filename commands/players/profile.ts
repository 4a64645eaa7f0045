import { escapeMarkdown, type User } from 'discord.js';
import type { Medal } from '../../src/dependencies.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { button, buttonRows } from '../../src/discord/components.js';
import { shownName } from '../../src/discord/inbound/asker.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { canSee } from '../../src/discord/inbound/place.js';
import { inPrivate } from '../../src/discord/reply.js';
import { nameText } from '../../src/discord/text.js';
import { MOST_STARS } from '../../src/games/ladder.js';
import { progressOf, type Progress } from '../../src/home/next-step.js';
import type { Translate } from '../../src/language/translate.js';
import { displayOf } from '../../src/players/preferences.js';
import { profileOf, type Profile, type Score } from '../../src/players/profile.js';
import { writeRating } from '../../src/players/ratings.js';
import type { Rating } from '../../src/players/ratings.js';
import { profilePicture, type ProfileCard } from '../../src/render/index.js';
import { scopeOf } from '../../src/store/place.js';
import { rungName } from '../games/ladder.js';
import { homeButton } from '../home/controls.js';
import { ownProfileControl, profileGamesControl } from './controls.js';
import { activityButton, nextStep } from './next-step.js';
import { showGamesOf } from './profile-games.js';

const MEDALS_NAMED = 5;

interface Member {
  readonly userId: string;
  readonly name: string;
  readonly username: string;
}

function medalsLine(medals: readonly Medal[], t: Translate): string | false {
  const named = medals
    .slice(0, MEDALS_NAMED)
    .map(({ medal, name }) => t('tournament-medal', { rank: medal, holder: nameText(name) }));
  if (medals.length > MEDALS_NAMED) named.push(t('tournament-more', { count: medals.length - MEDALS_NAMED }));
  return medals.length > 0 && t('tournament-titles', { titles: named.join(' · ') });
}

/** A score of no games is left out. */
function scoreLine(key: string, score: Score | undefined, t: Translate): string | undefined {
  if (!score || score.won + score.drawn + score.lost === 0) return undefined;
  return t(key, { score: t('profile-score', score) });
}

function ratingLine(key: string, { rules, rating, provisional, games }: Rating, t: Translate): string {
  return t(key, { rules: t(`rules-${rules}`), rating: writeRating(rating, provisional), games });
}

function cardOf(
  player: Member,
  { ratings, history, medals }: Profile,
  { ladder, course, puzzles }: Progress,
  t: Translate,
): ProfileCard {
  const [main] = ratings;
  const { rung, rungs, starsWon } = ladder;
  return {
    player,
    rating: main && { rules: main.rules, written: writeRating(main.rating, main.provisional), history },
    rung: { number: rung, name: rungName(rung, t), stars: rungs[rung - 1]!.stars },
    stars: { won: starsWon, total: rungs.length * MOST_STARS },
    lessons: course,
    puzzleRating: puzzles.rating,
    streak: puzzles.streak,
    medals: medals.map(({ medal }) => medal),
  };
}

async function showProfile(context: Context, player: Member): Handled {
  const { deps, interaction, place, person, canAttach, t } = context;
  const { userId } = player;
  const profile = await profileOf(deps, scopeOf(place), userId, person.userId);
  const progress = await progressOf(deps, userId);
  const next = userId === person.userId ? nextStep(progress, t) : undefined;
  const { png, altText } = await profilePicture(
    { ...cardOf(player, profile, progress, t), next: next?.sentence },
    t,
  );
  const isDrawn = canAttach && ['picture', 'animated'].includes(await displayOf(deps, person.userId));
  return inPrivate({
    lines: [
      t('profile-title', { player: nameText(player.name) }),
      scoreLine('profile-record', profile.record, t),
      scoreLine('profile-wood', profile.onWood, t),
      !next && scoreLine('profile-against-you', profile.againstViewer, t),
      ...profile.ratings.map((rating) => ratingLine('profile-rating', rating, t)),
      ...profile.lobbyRatings.map((rating) => ratingLine('profile-lobby-rating', rating, t)),
      medalsLine(
        profile.medals.filter((medal) => canSee(interaction, medal.place)),
        t,
      ),
      !isDrawn && escapeMarkdown(altText),
    ],
    files: isDrawn ? [{ name: 'profile.png', data: png, description: altText }] : [],
    rows: buttonRows([
      next && activityButton(next.activity, true, t),
      button(t('button-profile-games'), profileGamesControl({ user: userId, page: 0 })),
      homeButton(t),
    ]),
  });
}

function memberOf(user: User, member: Parameters<typeof shownName>[1]): Member {
  return { userId: user.id, name: shownName(user, member), username: user.username };
}

function showOwnProfile(context: Context): Handled {
  return showProfile(context, memberOf(context.interaction.user, context.interaction.member));
}

export const profile: Command = {
  path: 'mraha profile',
  options: [{ name: 'user', type: 'user', description: 'option-profile-user' }],
  run: costly((context, options) => {
    const user = options.getUser('user');
    return user ? showProfile(context, memberOf(user, options.getMember('user'))) : showOwnProfile(context);
  }),
  controls: [on(ownProfileControl, costly(showOwnProfile)), on(profileGamesControl, costly(showGamesOf))],
};

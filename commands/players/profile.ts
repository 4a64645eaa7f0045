import { userMention } from 'discord.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { button, buttonRows, disabledIf, type Row } from '../../src/discord/components.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { canSee } from '../../src/discord/inbound/place.js';
import type { File } from '../../src/discord/message.js';
import { inPrivate } from '../../src/discord/reply.js';
import { nameText } from '../../src/discord/text.js';
import type { Translate } from '../../src/language/translate.js';
import { PAST_GAMES_PAGE, profileOf, type Profile } from '../../src/players/profile.js';
import { ratingChartPng } from '../../src/render/index.js';
import { reviewControl } from '../coach/controls.js';
import { exportControl } from '../games/controls.js';
import { gameLines } from '../games/game-line.js';
import { writeRating } from '../games/messages/ending.js';
import { pageRows } from '../shared/pages.js';
import { profileControl } from './controls.js';

const MEDALS_SHOWN = 5;

function summary(
  { record, againstViewer, ratings, bestLevelBeaten }: Profile,
  isOwn: boolean,
  t: Translate,
): string[] {
  return [
    t('profile-record', { score: t('profile-score', { ...record }) }),
    ...(isOwn ? [] : [t('profile-against-you', { score: t('profile-score', { ...againstViewer }) })]),
    ...ratings.map(({ rules, rating, provisional, games }) =>
      t('profile-rating', { rules: t(`rules-${rules}`), rating: writeRating(rating, provisional), games }),
    ),
    t('profile-best-level', { level: bestLevelBeaten ?? 0 }),
  ];
}

function medalsLine({ medals }: Profile, t: Translate): string | false {
  const shown = medals
    .slice(0, MEDALS_SHOWN)
    .map(({ medal, name }) => t('tournament-medal', { rank: medal, holder: nameText(name) }));
  if (medals.length > MEDALS_SHOWN) shown.push(t('tournament-more', { count: medals.length - MEDALS_SHOWN }));
  return medals.length > 0 && t('tournament-titles', { titles: shown.join(' · ') });
}

async function chart({ history, ratings }: Profile, t: Translate): Promise<File[]> {
  if (history.length === 0) return [];
  const facts = {
    rules: t(`rules-${ratings[0]!.rules}`),
    first: String(history[0]),
    last: String(history.at(-1)),
  };
  return [
    {
      name: 'rating.png',
      data: await ratingChartPng([...history], t),
      description: t('profile-chart-alt', facts),
    },
  ];
}

function pastGameRows({ past }: Profile, firstNumber: number, t: Translate): Row[] {
  const buttons = (name: 'review' | 'export'): Row[] =>
    buttonRows(
      past.map(({ id, history }, index) =>
        disabledIf(
          history.turns.length === 0,
          button(
            `${t(`button-${name}`)} ${firstNumber + index}`,
            name === 'review' ? reviewControl({ study: id }) : exportControl({ game: id }),
          ),
        ),
      ),
    );
  return [...buttons('review'), ...buttons('export')];
}

async function showProfile(context: Context, userId: string, page: number): Handled {
  const { deps, interaction, place, person, t } = context;
  const profile = await profileOf(deps, place, {
    userId,
    viewerId: person.userId,
    page,
    canSee: (there) => canSee(interaction, there),
  });
  const { live, liveCount, past, hasOlder } = profile;
  const firstNumber = page * PAST_GAMES_PAGE + 1;
  return inPrivate({
    lines: [
      t('profile-title', { player: userMention(userId) }),
      ...summary(profile, userId === person.userId, t),
      medalsLine(profile, t),
      liveCount > 0 && t('profile-live', { count: liveCount }),
      ...(await gameLines(context, live, userId)),
      past.length > 0 && t('profile-past'),
      ...(await gameLines(context, past, userId, firstNumber)),
    ],
    files: await chart(profile, t),
    rows: [
      ...pastGameRows(profile, firstNumber, t),
      ...pageRows((to) => profileControl({ user: userId, page: to }), { page, hasMore: hasOlder }, t),
    ],
  });
}

export const profile: Command = {
  path: 'mraha profile',
  options: [{ name: 'user', type: 'user', description: 'option-profile-user' }],
  run: costly((context, options) =>
    showProfile(context, options.getUser('user')?.id ?? context.person.userId, 0),
  ),
  controls: [
    on(
      profileControl,
      costly((context, { user, page }) => showProfile(context, user, page)),
    ),
  ],
};

/** The message that a tournament keeps up to date in its channel. */
import { userMention } from 'discord.js';
import type { Dependencies } from '../../src/dependencies.js';
import { button, buttonRows } from '../../src/discord/components.js';
import type { WordedView } from '../../src/discord/message.js';
import { relativeTime } from '../../src/discord/text.js';
import type { Translate } from '../../src/language/translate.js';
import { progressOf, type Progress } from '../../src/tournaments/progress.js';
import type { Tournament } from '../../src/tournaments/tournament.js';
import { joinControl, leaveControl, standingsControl } from './controls.js';
import { closingLine } from './announcements.js';
import { liveGameLines } from './messages/live-games.js';
import { pictureOf } from './messages/picture.js';
import { currentPage, pagesOf } from './pages.js';
import { formatAndLength, fullTime, playerName, titleLine } from './words.js';

function headingLines(tournament: Tournament, t: Translate): string[] {
  const { terms } = tournament;
  const rules = t('terms-rules', { rules: t(`rules-${terms.rules}`) });
  const rated = t(terms.rated ? 'tournament-rated' : 'tournament-unrated');
  return [
    titleLine(tournament, t),
    [formatAndLength(terms, t), t(`pace-${terms.pace}`), rules, rated].join(' · '),
  ];
}

function startLines({ start, organiserId }: Tournament, t: Translate): (string | false)[] {
  const organiser = organiserId ? userMention(organiserId) : t('tournament-a-manager');
  if (!start) return [t('tournament-starts-by-hand', { organiser })];
  return [
    t('tournament-starts-at', { time: fullTime(start.at), relative: relativeTime(start.at) }),
    start.zoneAssumed && `-# ${t('tournament-zone-assumed')}`,
  ];
}

function entriesView(tournament: Tournament, t: Translate): WordedView {
  const { id, terms, entrants } = tournament;
  const players = entrants.flatMap(({ person }) => (person ? userMention(person.userId) : []));
  return {
    t,
    lines: [
      ...headingLines(tournament, t),
      `-# ${t(`tournament-about-${terms.format}`)} ${t('tournament-about-ping')}`,
      ...startLines(tournament, t),
      t('tournament-entrants', { count: players.length, players: players.join(' ') }),
      !terms.threads && `-# ${t('tournament-no-threads')}`,
    ],
    rows: buttonRows([
      button(t('button-tournament-join'), joinControl({ tournament: id }), 'success'),
      button(t('button-tournament-leave'), leaveControl({ tournament: id })),
    ]),
  };
}

export async function cardView(
  deps: Dependencies,
  tournament: Tournament,
  t: Translate,
): Promise<WordedView> {
  if (tournament.phase === 'entries') return entriesView(tournament, t);
  if (tournament.startedAt === null)
    return { t, lines: [titleLine(tournament, t), closingLine(tournament, t)] };

  const progress = progressOf(tournament);
  const pages = pagesOf(tournament, progress, t);
  const page = currentPage(pages);
  const matches = progress.matches.filter(({ players }) => !players.includes('nobody'));
  const done = matches.filter(({ result }) => result).length;
  const isPlaying = tournament.phase === 'playing';
  const live = isPlaying ? await liveGameLines(deps, tournament, progress, t) : [];
  return {
    t,
    lines: [
      ...headingLines(tournament, t),
      isPlaying ? t('tournament-played', { done, total: matches.length }) : closingLine(tournament, t),
      live.length > 0 && t('tournament-live'),
      ...live,
      ...footLines(tournament, progress, { page, pages: pages.length }, t),
    ],
    files: [await pictureOf(pages[page]!.sheet, t)],
    rows: buttonRows([
      button(t('button-tournament-standings'), standingsControl({ tournament: tournament.id }), 'primary'),
    ]),
  };
}

/** The small print over a picture of the standings. */
export function footLines(
  tournament: Tournament,
  { pools }: Progress,
  { page, pages }: { page: number; pages: number },
  t: Translate,
): (string | false)[] {
  const players = pools.flatMap(({ struck }) => struck).map((player) => playerName(tournament, player, t));
  return [
    pages > 1 && `-# ${t('tournament-page', { page: page + 1, pages })}`,
    players.length > 0 && `-# ${t('tournament-struck', { players: players.join(' ') })}`,
  ];
}

/** The card: the message that a tournament keeps up to date in its channel. */
import { channelMention, userMention } from 'discord.js';
import type { Dependencies } from '../../src/dependencies.js';
import { button, buttonRows } from '../../src/discord/components.js';
import type { WordedView } from '../../src/discord/message.js';
import { relativeTime } from '../../src/discord/text.js';
import { boardOf } from '../../src/games/screens.js';
import type { Translate } from '../../src/language/translate.js';
import { outboxRow } from '../../src/store/outbox.js';
import { placeOf } from '../../src/store/place.js';
import { liveGameOf, opponentsIn, type Match } from '../../src/tournaments/match.js';
import { progressOf, type Progress } from '../../src/tournaments/progress.js';
import { isOpen, type Tournament } from '../../src/tournaments/tournament.js';
import { writeScore } from '../../src/tournaments/typing/score.js';
import { linkTo } from '../games/messages/links.js';
import { closingLine } from './announcements.js';
import { joinControl, leaveControl, standingsControl } from './controls.js';
import { currentPage, pagesOf } from './pages.js';
import { pictureOf } from './pictures/index.js';
import { formatAndLength, fullTime, playerName, titleLine } from './words.js';

/** What is left of a message's 2,000 characters. */
const ROOM = 1300;

/** To the thread of a match's live game, or else to its board. Empty until there is either. */
export async function linkToMatch(deps: Dependencies, { place }: Tournament, match: Match): Promise<string> {
  const game = liveGameOf(match);
  const row = game && (await outboxRow(deps.db, boardOf(game)));
  if (!row) return '';
  if (row.channel_id !== place.channelId) return channelMention(row.channel_id);
  return row.message_id ? linkTo(deps, boardOf(game), placeOf(row)) : '';
}

async function liveGameLines(
  deps: Dependencies,
  tournament: Tournament,
  progress: Progress,
  t: Translate,
): Promise<string[]> {
  const live = progress.matches.filter((match) => !match.result && liveGameOf(match));
  const lines: string[] = [];
  for (const match of live) {
    const [one, other] = opponentsIn(match)!.map((player) => playerName(tournament, player, t));
    const link = await linkToMatch(deps, tournament, match);
    const score = `**${writeScore(match.score)}**`;
    // A thread shows as its name, which gives the players.
    const line = link.startsWith('<#') ? `${link} ${score}` : `${one} ${score} ${other} ${link}`.trim();
    if ([...lines, line].join('\n').length > ROOM)
      return [...lines, t('tournament-more', { count: live.length - lines.length })];
    lines.push(line);
  }
  return lines;
}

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
  if (tournament.damage && isOpen(tournament))
    return { t, lines: [titleLine(tournament, t), t('refusal-tournament-damaged')] };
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

/** The card: the message that a tournament keeps up to date in its channel. */
import { channelMention } from 'discord.js';
import type { Dependencies } from '../../src/dependencies.js';
import { button, buttonRows } from '../../src/discord/components.js';
import type { WordedView } from '../../src/discord/message.js';
import { relativeTime } from '../../src/discord/text.js';
import { boardOf } from '../../src/games/screens.js';
import type { Translate } from '../../src/language/translate.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import { DEFAULT_TIME_ZONE, momentInWords } from '../../src/servers/time-zones.js';
import { outboxRow } from '../../src/store/outbox.js';
import { placeOf } from '../../src/store/place.js';
import { takesEntries } from '../../src/tournaments/entries.js';
import { liveGameOf, opponentsIn, type Match } from '../../src/tournaments/match.js';
import { matchesLeftFor, progressOf, type Progress } from '../../src/tournaments/progress.js';
import { roundOf } from '../../src/tournaments/rounds.js';
import { busyPlayers } from '../../src/tournaments/run.js';
import { waitsForOrganiser } from '../../src/tournaments/start.js';
import { isErased, isOnWood, isOpen, type Tournament } from '../../src/tournaments/tournament.js';
import { linkTo } from '../games/messages/links.js';
import { closingLines } from './announcements.js';
import { joinControl, leaveControl, panelControl, standingsControl } from './controls.js';
import { currentPage, pagesOf } from './pages.js';
import { pictureOf } from './pictures/index.js';
import { asManyAsFit, fullTime, matchText, playerList, roundName, termsLine, titleLine } from './words.js';

/** What a list may take of a message's 2,000 characters. */
const ROOM = 1100;

/** To the thread of a match's live game, or else to its board. Empty until there is either. */
export async function linkToMatch(deps: Dependencies, { place }: Tournament, match: Match): Promise<string> {
  const game = liveGameOf(match);
  const row = game && (await outboxRow(deps.db, boardOf(game)));
  if (!row) return '';
  if (row.channel_id !== place.channelId) return channelMention(row.channel_id);
  return row.message_id ? linkTo(deps, boardOf(game), placeOf(row)) : '';
}

/** The players whose next match waits for a game that they are playing outside the tournament. */
export async function heldUpLine(
  deps: Dependencies,
  tournament: Tournament,
  progress: Progress,
  t: Translate,
): Promise<string | false> {
  const players = [...new Set(await busyPlayers(deps, tournament))].filter((player) => {
    const left = matchesLeftFor(progress, player);
    return left.some(opponentsIn) && !left.some(liveGameOf);
  });
  return (
    players.length > 0 &&
    t('tournament-held-up', { count: players.length, players: playerList(tournament, players, t, 150) })
  );
}

async function liveLines(
  deps: Dependencies,
  tournament: Tournament,
  progress: Progress,
  t: Translate,
): Promise<(string | false)[]> {
  const lines: string[] = [];
  // The names go with the score, since a thread's name may have them in the other order.
  for (const match of progress.matches.filter((each) => !each.result && liveGameOf(each)))
    lines.push(`${matchText(tournament, match, t)} ${await linkToMatch(deps, tournament, match)}`.trim());
  return [
    lines.length > 0 && t('tournament-live'),
    ...asManyAsFit(lines, ROOM, t),
    await heldUpLine(deps, tournament, progress, t),
  ];
}

export async function startLines(
  deps: Dependencies,
  tournament: Tournament,
  t: Translate,
): Promise<(string | false)[]> {
  const { start, weekly, place } = tournament;
  const weeklyLine = weekly !== null && `-# ${t('tournament-weekly')}`;
  if (!start || waitsForOrganiser(tournament)) return [t('tournament-starts-by-hand'), weeklyLine];
  const { timeZone } = await defaultsOf(deps, place.guildId);
  const moment = momentInWords(start, timeZone, t);
  return [
    t('tournament-starts-at', { time: fullTime(start), relative: relativeTime(start) }),
    `-# ${t(timeZone === DEFAULT_TIME_ZONE ? 'tournament-in-default-zone' : 'tournament-in-zone', { moment })}`,
    weeklyLine,
  ];
}

export function entrantsLine(tournament: Tournament, t: Translate): string {
  const players = [...tournament.entrants.keys()].filter((player) => !isErased(tournament.entrants[player]!));
  return t('tournament-entrants', {
    count: players.length,
    players: playerList(tournament, players, t, ROOM),
  });
}

async function entriesView(deps: Dependencies, tournament: Tournament, t: Translate): Promise<WordedView> {
  const { terms } = tournament;
  const about = { tournament: tournament.id };
  return {
    t,
    lines: [
      titleLine(tournament, t),
      termsLine(tournament, t),
      `-# ${t(`tournament-about-${terms.format}`)} ${t(`tournament-about-${terms.boards}`)}`,
      ...(await startLines(deps, tournament, t)),
      entrantsLine(tournament, t),
      !terms.threads && !isOnWood(tournament) && `-# ${t('tournament-no-threads')}`,
    ],
    rows: buttonRows([
      button(t('button-tournament-join'), joinControl(about), 'success'),
      button(t('button-tournament-leave'), leaveControl(about)),
      button(t('button-tournament-organise'), panelControl(about)),
    ]),
  };
}

/** How far a tournament in play has got. */
export function progressLine(tournament: Tournament, progress: Progress, t: Translate): string {
  const { round } = tournament;
  const matches =
    round > 0
      ? roundOf(progress, round).tables
      : progress.matches.filter(({ players }) => !players.includes('nobody'));
  const played = t('tournament-played', {
    done: matches.filter(({ result }) => result).length,
    total: matches.length,
  });
  return round > 0 ? `**${roundName(tournament, progress, round, t)}** · ${played}` : played;
}

export async function cardView(
  deps: Dependencies,
  tournament: Tournament,
  t: Translate,
): Promise<WordedView> {
  const title = titleLine(tournament, t);
  if (tournament.damage && isOpen(tournament)) return { t, lines: [title, t('refusal-tournament-damaged')] };
  if (tournament.phase === 'entries') return entriesView(deps, tournament, t);
  if (tournament.startedAt === null) return { t, lines: [title, ...closingLines(tournament, t)] };

  const progress = progressOf(tournament);
  const pages = pagesOf(tournament, progress, t);
  const page = currentPage(pages);
  const isPlaying = tournament.phase === 'playing';
  const about = { tournament: tournament.id };
  return {
    t,
    lines: [
      title,
      termsLine(tournament, t),
      ...(isPlaying
        ? [progressLine(tournament, progress, t), ...(await liveLines(deps, tournament, progress, t))]
        : closingLines(tournament, t)),
      ...footLines(tournament, progress, { page, pages: pages.length }, t),
    ],
    files: [await pictureOf(pages[page]!.sheet, t)],
    rows: buttonRows([
      button(t('button-tournament-standings'), standingsControl(about), 'primary'),
      takesEntries(tournament) && button(t('button-tournament-join'), joinControl(about)),
      button(t('button-tournament-options'), panelControl(about)),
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
  const struck = pools.flatMap((pool) => pool.struck);
  return [
    pages > 1 && `-# ${t('tournament-page', { page: page + 1, pages })}`,
    struck.length > 0 && `-# ${t('tournament-struck', { players: playerList(tournament, struck, t, 150) })}`,
  ];
}

import { channelMention } from 'discord.js';
import type { Dependencies } from '../../../src/dependencies.js';
import { boardOf } from '../../../src/games/subjects.js';
import type { Translate } from '../../../src/language/translate.js';
import { outboxRow } from '../../../src/store/outbox.js';
import { placeOf } from '../../../src/store/place.js';
import { liveGameOf, opponentsIn, type Match } from '../../../src/tournaments/match.js';
import type { Progress } from '../../../src/tournaments/progress.js';
import type { Tournament } from '../../../src/tournaments/tournament.js';
import { writeScore } from '../../../src/tournaments/typing/score.js';
import { linkTo } from '../../games/messages/links.js';
import { playerName } from '../words.js';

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

export async function liveGameLines(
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

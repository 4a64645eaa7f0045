import { time, TimestampStyles, userMention } from 'discord.js';
import { DateTime } from 'luxon';
import { nameText } from '../../src/discord/text.js';
import type { Translate } from '../../src/language/translate.js';
import { isSeed, type Match } from '../../src/tournaments/match.js';
import type { Progress } from '../../src/tournaments/progress.js';
import { lastRoundOf, tableNumberOf } from '../../src/tournaments/rounds.js';
import {
  isOnWood,
  nameOfEntrant,
  type History,
  type Seed,
  type Terms,
} from '../../src/tournaments/tournament.js';
import { writeScore } from '../../src/tournaments/typing/score.js';
import { stageName } from '../games/messages/match-lines.js';
import { paceName } from '../shared/words.js';

export function formatAndLength({ format, rounds, games }: Terms, t: Translate): string {
  return [
    t(`tournament-format-${format}`),
    rounds && t('tournament-rounds', { rounds }),
    t('tournament-best-of', { games }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** No clock runs on wood, and no rating changes. */
export function termsLine({ terms }: History, t: Translate): string {
  const rules = t('terms-rules', { rules: t(`rules-${terms.rules}`) });
  const online = [paceName(terms.pace, t), rules, t(terms.rated ? 'tournament-rated' : 'tournament-unrated')];
  return [
    formatAndLength(terms, t),
    ...(isOnWood({ terms }) ? [t('tournament-on-wood'), rules] : online),
  ].join(' · ');
}

export function roundName(history: History, progress: Progress, round: number, t: Translate): string {
  const stage = progress.matches.find((match) => match.round === round)?.stage;
  if (stage?.kind === 'knockout') return stageName(stage, t);
  return t('tournament-round-of', { round, rounds: lastRoundOf(history, progress) });
}

/** Each reader sees it in their own time zone. */
export function fullTime(milliseconds: number): string {
  return time(Math.floor(milliseconds / 1000), TimestampStyles.FullDateShortTime);
}

/** For pictures and menus, which cannot show a timestamp. */
export function dayInWords(at: number, zone: string, t: Translate): string {
  return DateTime.fromMillis(at, { zone, locale: t.language }).toLocaleString(DateTime.DATE_FULL);
}

export function nameOf({ terms }: Pick<History, 'terms'>): string {
  return nameText(terms.name);
}

export function titleLine(history: History, t: Translate): string {
  return t('tournament-title', { name: nameOf(history) });
}

/** An entrant's name, unescaped. A member who shares theirs with another entrant has their username after it. */
export function plainName({ entrants }: Pick<History, 'entrants'>, player: Seed, t: Translate): string {
  const entrant = entrants[player]!;
  const name = nameOfEntrant(entrant);
  if (name === undefined) return t('tournament-anonymous');
  const isShared = entrants.some((other) => other !== entrant && nameOfEntrant(other) === name);
  return isShared && entrant.person ? `${name} (${entrant.person.username})` : name;
}

export function playerName(history: Pick<History, 'entrants'>, player: Seed, t: Translate): string {
  return nameText(plainName(history, player, t));
}

/** For a message that calls the player. A guest can only be named. */
export function calledName(history: History, player: Seed, t: Translate): string {
  const { person } = history.entrants[player]!;
  return person ? userMention(person.userId) : playerName(history, player, t);
}

export function userIdsOf({ entrants }: History, players: readonly Seed[]): string[] {
  return players.flatMap((player) => entrants[player]?.person?.userId ?? []);
}

/** As many items as fit in `room` characters, and how many more there are. */
export function asManyAsFit(items: readonly string[], room: number, t: Translate): string[] {
  let used = 0;
  const shown = items.filter((item) => (used += item.length + 2) <= room);
  return shown.length < items.length
    ? [...shown, t('tournament-more', { count: items.length - shown.length })]
    : shown;
}

export function playerList(history: History, players: readonly Seed[], t: Translate, room = 300): string {
  return asManyAsFit(
    players.map((player) => playerName(history, player, t)),
    room,
    t,
  ).join(', ');
}

export function isForfeit({ result }: Match): boolean {
  return result?.how === 'no-show' || result?.how === 'withdrawal' || result?.how === 'neither';
}

/** `Amina – Bakari`, with the score between them once there is one. */
export function matchText(history: History, match: Match, t: Translate): string {
  const [one, other] = match.players.map((slot) =>
    isSeed(slot) ? playerName(history, slot, t) : t('tournament-unknown'),
  );
  if (!match.result && match.games.length === 0) return `${one} – ${other}`;
  return `${one} **${writeScore(match.score)}** ${other}${isForfeit(match) ? ` (${t('tournament-forfeit')})` : ''}`;
}

/** `Round 2, table 3` where there are tables, and otherwise the stage. */
export function matchPlace(history: History, progress: Progress, match: Match, t: Translate): string {
  if (!isOnWood(history)) return stageName(match.stage, t);
  const round =
    match.stage.kind === 'knockout'
      ? stageName(match.stage, t)
      : t('tournament-swiss-round', { round: match.round });
  return t('tournament-round-and-table', { round, table: tableNumberOf(progress, match) });
}

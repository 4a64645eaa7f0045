import { time, TimestampStyles, userMention } from 'discord.js';
import { quoted } from '../../src/discord/text.js';
import type { Stage } from '../../src/games/game.js';
import type { Translate } from '../../src/language/translate.js';
import type { History, Seed, Terms } from '../../src/tournaments/tournament.js';

/** Where a match belongs, as in "Pool A" or "Semi-final". */
export function stageName(stage: Stage, t: Translate): string {
  if (stage.kind === 'knockout') return t('tournament-round', { matches: stage.matches });
  return stage.kind === 'league'
    ? t('tournament-format-league')
    : t('tournament-pool', { letter: stage.pool });
}

export function formatAndLength({ format, games }: Terms, t: Translate): string {
  return `${t(`tournament-format-${format}`)} · ${t('tournament-best-of', { games })}`;
}

/** Each reader sees it in their own time zone. */
export function fullTime(milliseconds: number): string {
  return time(Math.floor(milliseconds / 1000), TimestampStyles.FullDateShortTime);
}

/** Made of these, a name can neither format, link nor ping. */
const PLAIN_WORDS = /^[\p{L}\p{N}][\p{L}\p{N} '’,!?°-]*$/u;

export function writeName(name: string): string {
  return PLAIN_WORDS.test(name) ? name : quoted(name);
}

export function nameOf({ terms }: History): string {
  return writeName(terms.name);
}

export function titleLine(history: History, t: Translate): string {
  return t('tournament-title', { name: nameOf(history) });
}

export function playerName({ entrants }: History, player: Seed, t: Translate): string {
  const person = entrants[player]?.person;
  return person ? userMention(person.userId) : t('seat-anonymous');
}

/** How the players of a game are named, and which language they read. */
import { userMention } from 'discord.js';
import type { Seat, SeatedGame } from '../../../src/games/game.js';
import { DEFAULT_LANGUAGE, translator, type Translate } from '../../../src/language/translate.js';
import { bySide, opponent, type BySide, type Side } from '../../../src/rules/index.js';
import { rungName } from '../ladder.js';

export function seatName(seat: Seat, t: Translate): string {
  if (seat.kind === 'person') return userMention(seat.userId);
  if (seat.kind === 'anonymous') return t('seat-anonymous');
  return 'rung' in seat
    ? t('seat-rung', { name: rungName(seat.rung, t), rung: seat.rung })
    : t('seat-computer', { level: seat.level });
}

export function seatNames({ seats }: Pick<SeatedGame, 'seats'>, t: Translate): BySide<string> {
  return bySide((side) => seatName(seats[side], t));
}

/** Where a mention cannot stand, as on a button. It is a user's own text, so it must not go into a message. */
export function seatLabel(seat: Seat, t: Translate): string {
  return seat.kind === 'person' ? (seat.name ?? t('seat-unnamed')) : seatName(seat, t);
}

/** Names a game by its players, for a button, a menu or a thread. */
export function gameLabel({ seats }: Pick<SeatedGame, 'seats'>, t: Translate): string {
  return t('game-label', { south: seatLabel(seats.south, t), north: seatLabel(seats.north, t) });
}

/** The language of one side's player, or failing that of the other's. */
export function languageFor({ seats }: Pick<SeatedGame, 'seats'>, side: Side): Translate {
  const reader = [seats[side], seats[opponent(side)]].find((seat) => seat.kind === 'person');
  return translator(reader?.language ?? DEFAULT_LANGUAGE);
}

/** How the players of a game are named, and which language they read. */
import { userMention } from 'discord.js';
import { nameText } from '../../../src/discord/text.js';
import type { Person, Seat, SeatedGame } from '../../../src/games/game.js';
import { DEFAULT_LANGUAGE, translator, type Translate } from '../../../src/language/translate.js';
import { bySide, opponent, type BySide, type Side } from '../../../src/rules/index.js';
import { rungName } from '../ladder.js';

/** Discord may show a mention as an unknown user, so only someone who is given no name gets one. */
export function personName({ userId, name }: Pick<Person, 'userId' | 'name'>): string {
  return name === null ? userMention(userId) : nameText(name);
}

export function seatName(seat: Seat, t: Translate): string {
  if (seat.kind === 'person') return personName(seat);
  if (seat.kind === 'anonymous') return t('seat-anonymous');
  return 'rung' in seat
    ? t('seat-rung', { name: rungName(seat.rung, t), rung: seat.rung })
    : t('seat-computer', { level: seat.level });
}

export function seatNames({ seats }: Pick<SeatedGame, 'seats'>, t: Translate): BySide<string> {
  return bySide((side) => seatName(seats[side], t));
}

/** The game as it is told where some people are mentioned: those of whom `idOf` gives an id. */
export function mentioning(
  game: SeatedGame,
  idOf: (userId: string, side: Side) => string | false,
): SeatedGame {
  const seats = bySide((side) => {
    const seat = game.seats[side];
    const userId = seat.kind === 'person' && idOf(seat.userId, side);
    return userId ? { ...seat, userId, name: null } : seat;
  });
  return { ...game, seats };
}

/** For a button or a thread. It is a user's own text, so it must not go into a message. */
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

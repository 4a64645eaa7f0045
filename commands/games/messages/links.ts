import { channelLink, messageLink } from 'discord.js';
import type { Dependencies } from '../../../src/dependencies.js';
import { sideOf, type SeatedGame } from '../../../src/games/game.js';
import { publicBoardOf } from '../../../src/games/screens.js';
import { venueOf } from '../../../src/games/venues.js';
import { outboxRow, type Subject } from '../../../src/store/outbox.js';
import type { Place } from '../../../src/store/place.js';

/** To the message that shows a subject, or failing that to its channel. */
export async function linkTo(
  { db }: Dependencies,
  subject: Subject,
  { guildId, channelId }: Place,
): Promise<string> {
  const messageId = (await outboxRow(db, subject))?.message_id;
  const guild = guildId ?? '@me';
  return messageId ? messageLink(channelId, messageId, guild) : channelLink(channelId, guild);
}

/** To the board that a user plays on. */
export function linkToGame(deps: Dependencies, game: SeatedGame, userId?: string): Promise<string> {
  const side = sideOf(game, userId ?? '');
  return linkTo(deps, publicBoardOf(game, side), venueOf(game, side).place);
}

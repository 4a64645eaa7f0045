import { channelLink, messageLink } from 'discord.js';
import type { Dependencies } from '../../../src/dependencies.js';
import type { SeatedGame } from '../../../src/games/game.js';
import { boardOf } from '../../../src/games/screens.js';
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

export function linkToGame(deps: Dependencies, game: SeatedGame): Promise<string> {
  return linkTo(deps, boardOf(game), game.place);
}

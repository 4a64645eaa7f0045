import { bySide, writeRecord } from '../rules/index.js';
import { finishedGamesOf, liveGamesOf } from '../store/games.js';
import { erasePerson, personalRows } from '../store/personal-data.js';
import type { Club } from './club.js';
import { liveSessionsOf } from './find.js';
import { resign } from './play.js';
import { recordOf } from './records.js';
import { sessionOf } from './session-row.js';
import { sideOf, type Session } from './session.js';

function gameData(session: Session, userId: string): object {
  const side = sideOf(session, userId)!;
  // An opponent's id is their data, not this user's.
  const names = bySide((each) => (each === side ? userId : session.seats[each].kind));
  const { id, place, pace, rated, createdAt, ending } = session;
  return {
    id,
    guildId: place.guildId,
    channelId: place.channelId,
    side,
    seat: session.seats[side],
    pace,
    rated,
    createdAt,
    endedAt: ending?.at ?? null,
    ratingChange: ending?.ratings?.[side] ?? null,
    record: writeRecord(recordOf(session, names)),
  };
}

/** All that is stored about a user, ready to be written as JSON. */
export async function personalData({ db }: Club, userId: string): Promise<object> {
  const games = [...(await liveGamesOf(db, userId)), ...(await finishedGamesOf(db, userId, {}))];
  return {
    userId,
    ...(await personalRows(db, userId)),
    games: games.map((row) => gameData(sessionOf(row), userId)),
  };
}

/** Resigns the user's live games, then erases them. Opponents keep their games, against nobody. */
export async function forget(club: Club, userId: string): Promise<void> {
  do {
    for (const session of await liveSessionsOf(club, userId)) await resign(club, session, userId);
  } while (!(await erasePerson(club.db, userId)));
}

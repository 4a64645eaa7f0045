import type { Feature } from '../../src/discord/command.js';
import { CHALLENGE_LIFE, lapseChallenges } from '../../src/games/challenges.js';
import { findDamagedGames } from '../../src/games/damaged.js';
import { closeGamesIn } from '../../src/games/moving.js';
import { eraseFromGames, exportGames } from '../../src/games/personal-data.js';
import { placesOfLiveGames } from '../../src/games/queries.js';
import { showGamesAgain } from '../../src/games/restore.js';
import { expiring } from '../../src/store/expiry.js';
import { HOUR } from '../../src/time.js';
import { callOff } from './call-off.js';
import { challenge } from './challenge.js';
import { exportGame } from './export.js';
import { drawBoard } from './messages/board-news.js';
import { drawCard } from './messages/card.js';
import { drawOffer } from './messages/offer.js';
import { GAME_REFUSALS } from './messages/refusal.js';
import { games, tellMissedResult } from './my-games.js';
import { draw, takeback } from './offers.js';
import { play } from './play.js';
import { replay } from './replay.js';
import { resign } from './resign.js';
import { board } from './show-board.js';
export const GAMES: Feature = {
  commands: [challenge, play, board, replay, draw, takeback, resign, exportGame, games, callOff],
  messages: { board: drawBoard, card: drawCard, offer: drawOffer },
  refusals: GAME_REFUSALS,
  tellMissed: tellMissedResult,
  chores: [
    { what: 'close the lapsed challenges', every: 1, run: lapseChallenges },
    expiring('challenges', 'created_at', CHALLENGE_LIFE + HOUR),
  ],
  placesInUse: ({ db }, where) => placesOfLiveGames(db, where),
  exportPerson: exportGames,
  erasePerson: eraseFromGames,
  onPlaceGone: closeGamesIn,
  onRestored: showGamesAgain,
  findDamage: async (db) =>
    (await findDamagedGames(db)).map(
      ({ id, damage, place }) =>
        `game ${id}, in channel ${place.channelId}, cannot be read (${damage}). Its data is kept, and its players can close it with /mraha resign`,
    ),
};

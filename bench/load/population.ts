/** Fills the stand-in and a database with players and games, without going through the bot. */
import { decisionsOf, randomGame } from '../../harness/games.js';
import { shardKeyOf } from '../../src/discord/inbound/place.js';
import { NO_OFFERS, rowOf } from '../../src/games/game-row.js';
import type { SeatedGame } from '../../src/games/game.js';
import { insertGame } from '../../src/games/queries.js';
import { boardOf } from '../../src/games/screens.js';
import { rateEndedGame } from '../../src/players/ratings.js';
import { seededRandom } from '../../src/random.js';
import { bySide, gameAfter, gameOutcome, type BySide, type Game, type Side } from '../../src/rules/index.js';
import type { Actor, Channel, StandIn } from '../../src/stand-in/index.js';
import { newId } from '../../src/store/ids.js';
import { enqueue, swapRow } from '../../src/store/outbox.js';
import type { Database } from '../../src/store/schema.js';
import { DAY } from '../../src/time.js';

export const SCRIPTS: readonly Game[] = Array.from({ length: 500 }, (_, seed) => randomGame('comoros', seed));

/** Two players in a channel, and the decisions left in their game. */
export interface Pair {
  readonly players: BySide<Actor>;
  left: { side: Side; move: string }[];
}

export function decisionsFrom(game: Game, played: number): Pair['left'] {
  return game.turns
    .flatMap((turn, index) =>
      decisionsOf(turn).map((move) => ({ index, side: game.positions[index]!.toMove, move })),
    )
    .filter(({ index }) => index >= played);
}

function seat(players: BySide<Actor>, game: Game, at: number): SeatedGame {
  const { id: channelId, server } = players.south.channel;
  const outcome = gameOutcome(game);
  return {
    id: newId(),
    version: 0,
    revision: game.turns.length,
    place: {
      guildId: server!.id,
      channelId,
      parentId: null,
      canPost: true,
      shardKey: shardKeyOf(server!.id),
    },
    thread: 'none',
    banks: [],
    shownAt: 0,
    shownPrivatelyAt: null,
    seats: bySide((side) => ({
      kind: 'person',
      userId: players[side].user.id,
      name: players[side].user.name,
      username: side,
      language: 'fr',
      actedAt: at,
    })),
    history: game,
    pending: null,
    takenBack: 0,
    pace: '3d',
    rated: true,
    unaided: false,
    clock: outcome
      ? { state: 'off' }
      : { state: 'running', deadline: at + 3 * DAY, owed: 0, whole: 3 * DAY, remindAt: at + 2 * DAY },
    offers: NO_OFFERS,
    ending: outcome && { ...outcome, at, ratings: null },
    rematchOf: null,
    createdAt: at,
  };
}

const CHANNELS_A_SERVER = 4;
const PAIRS_A_CHANNEL = 5;

/** Each pair is at a random turn of a random game. Half of the players read French. */
export async function seatPairs(discord: StandIn, db: Database, count: number): Promise<Pair[]> {
  const random = seededRandom(1);
  const channels: Channel[] = [];
  while (channels.length * PAIRS_A_CHANNEL < count) {
    const server = discord.addServer();
    channels.push(...Array.from({ length: CHANNELS_A_SERVER }, () => discord.addChannel(server)));
  }
  return db.transaction().execute(async (transaction) => {
    const pairs = [];
    for (let index = 0; index < count; index++) {
      const channel = channels[Math.floor(index / PAIRS_A_CHANNEL)]!;
      const players = bySide((side) =>
        discord.as(
          discord.addUser(`${side} ${index}`, { locale: side === 'south' ? 'fr' : 'en-GB' }),
          channel,
        ),
      );
      const script = SCRIPTS[index % SCRIPTS.length]!;
      const played = Math.floor(random() * script.turns.length);
      const game = seat(players, gameAfter(script, played), Date.now());
      await insertGame(transaction, rowOf(game), channel.id);
      const row = await enqueue(transaction, boardOf(game), game.place, 0);
      await swapRow(transaction, row, { state: 'delivered' });
      pairs.push({ players, left: decisionsFrom(script, played) });
    }
    return pairs;
  });
}

/** Stores finished, rated games, shared evenly between the pairs. */
export async function archiveGames(db: Database, pairs: readonly Pair[], count: number): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    for (let index = 0; index < count; index++) {
      const { players } = pairs[index % pairs.length]!;
      const game = seat(players, SCRIPTS[index % (SCRIPTS.length - 1)]!, Date.now() - DAY - index);
      await transaction.insertInto('games').values(rowOf(game)).execute();
      await rateEndedGame({ db: transaction }, game, game.ending!);
    }
  });
}

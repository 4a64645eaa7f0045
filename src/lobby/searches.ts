/** What a player can ask of the lobby: anyone, a friend by a code, or the same opponent again. */
import type { Dependencies } from '../dependencies.js';
import { rematchTerms } from '../games/challenges.js';
import type { SeatedGame } from '../games/game.js';
import { isLive, type Pace } from '../games/paces.js';
import { liveRowsOf } from '../games/queries.js';
import type { GameRefusal } from '../games/refusals.js';
import { MAX_LIVE_GAMES } from '../games/start.js';
import { LOBBY_SCOPE } from '../games/venues.js';
import { currentRating } from '../players/ratings.js';
import { accept, refuse, type Result, type RulesetId } from '../rules/index.js';
import { defaultsOf } from '../servers/defaults.js';
import { newId } from '../store/ids.js';
import { HEAD_START } from '../store/outbox.js';
import { placeColumns, type Place } from '../store/place.js';
import type { SearchRow } from '../store/schema.js';
import { DAY, MINUTE } from '../time.js';
import { newCode, readCode } from './codes.js';
import { addNote, codesLockedUntil, isBlocked, pausedUntil } from './notes.js';
import { cancel, confirm, findPartner, pair, showNewCounts } from './pairing.js';
import { insertSearch, openSearchesOf, searchByCode, searchById, searchesOf } from './queries.js';

/** Who asks, and where. */
export interface Seeker {
  readonly userId: string;
  /** The name that opponents see. */
  readonly name: string;
  readonly language: string;
  /** Its `canPost` says whether the bot can call them there later. */
  readonly place: Place;
  readonly threads: SearchRow['threads'];
}

export interface LobbyTerms {
  readonly rules: RulesetId;
  readonly pace: Pace;
}

type LobbyRefusal =
  | GameRefusal
  | {
      readonly reason:
        | 'lobby-off'
        | 'lobby-cannot-call'
        | 'code-unreadable'
        | 'code-unknown'
        | 'code-your-own'
        | 'rematch-asked';
    }
  | { readonly reason: 'lobby-paused' | 'codes-locked'; readonly until: number };

export type Sought = Result<SearchRow, LobbyRefusal>;

/** Whether a game at this pace can be played from the seeker's place. */
export async function checkPlace(
  deps: Dependencies,
  { place }: Seeker,
  pace: Pace,
): Promise<LobbyRefusal | undefined> {
  if (!(await defaultsOf(deps, place.guildId)).lobby) return { reason: 'lobby-off' };
  return place.canPost || isLive(pace) ? undefined : { reason: 'lobby-cannot-call' };
}

async function checkSeeker(
  deps: Dependencies,
  seeker: Seeker,
  pace: Pace,
): Promise<LobbyRefusal | undefined> {
  const until = await pausedUntil(deps, seeker.userId);
  if (until) return { reason: 'lobby-paused', until };
  const isFull = (await liveRowsOf(deps.db, seeker.userId)).length >= MAX_LIVE_GAMES;
  return isFull ? { reason: 'too-many-games', most: MAX_LIVE_GAMES } : checkPlace(deps, seeker, pace);
}

/** A code has to reach the friend first, so it lasts longer, as long as its owner can then be called. */
function lifeOf(kind: SearchRow['kind'], { place }: Seeker, pace: Pace): number {
  if (!isLive(pace)) return 3 * DAY;
  return kind === 'invite' && place.canPost ? DAY : 10 * MINUTE;
}

/** A search is deleted this long after it was made, by when it has closed. */
export const SEARCH_KEPT = 4 * DAY;

export async function newSearch(
  deps: Dependencies,
  kind: SearchRow['kind'],
  seeker: Seeker,
  { rules, pace }: LobbyTerms,
): Promise<SearchRow> {
  const { userId, name, language, place, threads } = seeker;
  const now = deps.now();
  return {
    id: newId(),
    kind,
    state: 'waiting',
    user_id: userId,
    name,
    language,
    ...placeColumns(place),
    threads,
    rules,
    pace,
    rating: Math.round(await currentRating(deps, userId, LOBBY_SCOPE, rules)),
    code: kind === 'invite' ? newCode() : null,
    rematch_of: null,
    partner_id: null,
    confirmed: 0,
    game_id: null,
    acted_at: now,
    expires_at: now + lifeOf(kind, seeker, pace),
    due_at: now + HEAD_START,
    created_at: now,
  };
}

async function asItStands({ db }: Dependencies, { id }: SearchRow): Promise<Sought> {
  const search = await searchById(db, id);
  return search ? accept(search) : refuse({ reason: 'game-gone' });
}

/** A request that is repeated this soon after it began a game is a double tap, and asks for no second game. */
const REPEAT = 5000;

/** A player has one search for anyone, and one invitation. A new one replaces the old, unless it is the same or is paired. */
export async function seek(
  deps: Dependencies,
  kind: 'open' | 'invite',
  seeker: Seeker,
  terms: LobbyTerms,
): Promise<Sought> {
  const refusal = await checkSeeker(deps, seeker, terms.pace);
  if (refusal) return refuse(refusal);
  const search = await newSearch(deps, kind, seeker, terms);
  const isSame = (other: SearchRow): boolean =>
    (['rules', 'pace', 'channel_id'] as const).every((term) => other[term] === search[term]);
  const own = await searchesOf(deps.db, seeker.userId);
  const playing = await liveRowsOf(deps.db, seeker.userId);
  const isRepeated = (other: SearchRow): boolean =>
    playing.some(({ id, created_at }) => id === other.game_id && search.created_at - created_at < REPEAT) &&
    isSame(other);
  const earlier = own.find((other) => other.kind === kind && (other.due_at !== null || isRepeated(other)));
  if (earlier && (isSame(earlier) || earlier.state === 'paired')) {
    await deps.db
      .updateTable('searches')
      .set({ acted_at: deps.now() })
      .where('id', '=', earlier.id)
      .execute();
    return asItStands(deps, earlier);
  }
  if (earlier) await cancel(deps, earlier, seeker.userId);
  if (!(await insertSearch(deps.db, search))) return seek(deps, kind, seeker, terms);
  await findPartner(deps, search, seeker.userId);
  await showNewCounts(deps, seeker.userId);
  return asItStands(deps, search);
}

/** Stores searches that are for one opponent, and pairs them. If that fails, nothing is stored. */
async function pairAtOnce(
  deps: Dependencies,
  fresh: readonly SearchRow[],
  ids: readonly [string, string],
  how: Parameters<typeof pair>[2],
): Promise<boolean> {
  const taken = new Error('a search was taken meanwhile');
  const stored = deps.db.transaction().execute(async (db) => {
    for (const search of fresh) if (!(await insertSearch(db, search))) throw taken;
    if (!(await pair({ ...deps, db }, ids, how))) throw taken;
    return true;
  });
  return stored.catch((error: unknown) => {
    if (error !== taken) throw error;
    return false;
  });
}

/** A code that is spent, has lapsed, or comes from someone whom the user may not meet is refused as any wrong code is. */
export async function takeInvitation(deps: Dependencies, seeker: Seeker, typed: string): Promise<Sought> {
  const { userId } = seeker;
  const until = await codesLockedUntil(deps, userId);
  if (until) return refuse({ reason: 'codes-locked', until });
  const code = readCode(typed);
  if (!code) return refuse({ reason: 'code-unreadable' });
  const host = await searchByCode(deps.db, code);
  if (host?.user_id === userId && host.state === 'waiting') return refuse({ reason: 'code-your-own' });
  const taken = host?.partner_id ? await searchById(deps.db, host.partner_id) : undefined;
  if (taken?.user_id === userId && (taken.state === 'paired' || taken.state === 'begun'))
    return accept(taken);
  const isOpen = host?.state === 'waiting' && host.expires_at > deps.now();
  if (!isOpen || (await isBlocked(deps, userId, host.user_id))) {
    await addNote(deps, userId, 'wrong-code');
    return refuse({ reason: 'code-unknown' });
  }
  const terms = { rules: host.rules, pace: host.pace as Pace };
  const refusal = await checkSeeker(deps, seeker, terms.pace);
  if (refusal) return refuse(refusal);
  const guest = await newSearch(deps, 'guest', seeker, terms);
  const isPaired = await pairAtOnce(deps, [guest], [guest.id, host.id], { actor: userId });
  return isPaired ? asItStands(deps, guest) : refuse({ reason: 'code-unknown' });
}

/** Asks the opponent where they played. If they have asked already, this accepts. A blocked player's request just lapses. */
export async function askForRematch(deps: Dependencies, seeker: Seeker, game: SeatedGame): Promise<Sought> {
  const { userId } = seeker;
  const asked = (await openSearchesOf(deps.db, userId)).find(({ rematch_of }) => rematch_of === game.id);
  if (asked) return confirm(deps, asked).then(() => asItStands(deps, asked));
  const rematch = await rematchTerms(deps, game, userId);
  if (!rematch.ok) return rematch;
  const {
    rival,
    terms: { start, pace },
  } = rematch.value;
  if (rival.kind !== 'person' || !rival.venue) return refuse({ reason: 'rematch-gone' });
  const refusal = await checkSeeker(deps, seeker, pace);
  if (refusal) return refuse(refusal);
  // A stranger is asked once. Whoever missed that may still ask back.
  const isAsked = ({ rematch_of, acted_at }: SearchRow): boolean => rematch_of === game.id && acted_at === 0;
  if ((await searchesOf(deps.db, rival.userId)).some(isAsked)) return refuse({ reason: 'rematch-asked' });

  const terms = { rules: start.rules, pace };
  const theirs: Seeker = {
    ...rival,
    name: rival.name!,
    place: rival.venue.place,
    threads: 'never',
  };
  const own = { ...(await newSearch(deps, 'rematch', seeker, terms)), rematch_of: game.id };
  const other = { ...(await newSearch(deps, 'rematch', theirs, terms)), rematch_of: game.id, acted_at: 0 };
  const isSilent =
    (await isBlocked(deps, userId, rival.userId)) || (await checkSeeker(deps, theirs, pace)) !== undefined;
  // Sorted, so that two players who ask at once cannot wait for each other.
  const both = [own, other].sort((one, next) => one.user_id.localeCompare(next.user_id));
  const isPaired = await pairAtOnce(deps, both, [own.id, other.id], { actor: userId, isSilent });
  return isPaired ? asItStands(deps, own) : askForRematch(deps, seeker, game);
}

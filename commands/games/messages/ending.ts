import {
  haveBothMoved,
  isCalledOff,
  sideToMove,
  type Ending,
  type RatingChange,
  type SeatedGame,
} from '../../../src/games/game.js';
import { isEarlyEnd } from '../../../src/games/rating-changes.js';
import { isAcrossServers } from '../../../src/games/venues.js';
import type { Translate } from '../../../src/language/translate.js';
import { writeRating } from '../../../src/players/ratings.js';
import type { SceneResult } from '../../../src/render/index.js';
import { opponent, SIDES } from '../../../src/rules/index.js';
import { seatName } from './names.js';

export function sceneResult(ending: Ending | null): SceneResult | undefined {
  if (!ending) return undefined;
  return isCalledOff(ending) ? 'called-off' : { winner: ending.winner };
}

export function endingLine(game: SeatedGame, { winner, reason }: Ending, t: Translate): string {
  const loser = winner ? opponent(winner) : sideToMove(game);
  return t(reason === 'channel-gone' && isAcrossServers(game) ? 'ending-unreachable' : `ending-${reason}`, {
    winner: seatName(game.seats[opponent(loser)], t),
    loser: seatName(game.seats[loser], t),
  });
}

function writeChange({ before, after, provisional }: RatingChange): string {
  return `${before} → **${writeRating(after, provisional)}** (${after < before ? '−' : '+'}${Math.abs(after - before)})`;
}

export function ratingsLine(game: SeatedGame, t: Translate): string | undefined {
  const { seats, rated, ending } = game;
  if (rated && ending && !isCalledOff(ending) && !haveBothMoved(game)) return `-# ${t('ending-too-early')}`;
  const ratings = ending?.ratings;
  if (!ratings)
    return rated && ending && isEarlyEnd(ending.reason, game.history.turns.length)
      ? `-# ${t('ending-repeated')}`
      : undefined;
  const changes = SIDES.map((side) => `${seatName(seats[side], t)} ${writeChange(ratings[side])}`).join(
    ' · ',
  );
  const provisional = SIDES.some((side) => ratings[side].provisional);
  return t('ending-ratings', { changes }) + (provisional ? `\n-# ${t('rating-provisional')}` : '');
}

/** What the board of a tournament game says about its match. */
import {
  isCalledOff,
  sideToMove,
  type GameMatch,
  type SeatedGame,
  type Stage,
} from '../../../src/games/game.js';
import { hasFreshYellowCard, scoreWith } from '../../../src/games/match.js';
import type { Translate } from '../../../src/language/translate.js';
import { opponent, type Side } from '../../../src/rules/index.js';
import { DECIDERS, isDecided } from '../../../src/tournaments/match.js';
import { writeScore } from '../../../src/tournaments/typing/score.js';
import { seatLabel, seatName } from './names.js';

/** Where a match belongs, as in "Pool A" or "Semi-final". */
export function stageName(stage: Stage, t: Translate): string {
  if (stage.kind === 'knockout') return t('tournament-round', { matches: stage.matches });
  if (stage.kind === 'swiss') return t('tournament-swiss-round', { round: stage.round });
  return stage.kind === 'league'
    ? t('tournament-format-league')
    : t('tournament-pool', { letter: stage.pool });
}

export function threadName({ seats }: SeatedGame, { stage }: GameMatch, t: Translate): string {
  return t('tournament-thread', {
    stage: stageName(stage, t),
    south: seatLabel(seats.south, t),
    north: seatLabel(seats.north, t),
  });
}

function gameNumber({ score }: GameMatch): number {
  return score.south + score.north + 1;
}

function gameName(match: GameMatch, t: Translate): string {
  const [stage, number, games] = [stageName(match.stage, t), gameNumber(match), match.bestOf];
  if (number > games) return t('tournament-game-decider', { stage, number: number - games, games: DECIDERS });
  return games === 1 ? stage : t('tournament-game', { stage, number, games });
}

function verdictLine(game: SeatedGame, match: GameMatch, t: Translate): string | undefined {
  const { ending, seats } = game;
  const about = (key: string, side: Side): string => t(key, { player: seatName(seats[side], t) });
  if (!ending)
    return gameNumber(match) === match.bestOf + DECIDERS
      ? about('tournament-last-decider', match.higherSeed)
      : undefined;
  if (ending.reason === 'no-show') return about('tournament-match-forfeited', opponent(sideToMove(game)));
  const { south, north } = scoreWith(match.score, ending);
  if (isCalledOff(ending) || !isDecided([south, north], match.bestOf, match.stage)) return undefined;
  if (south !== north) return about('tournament-match-won', south > north ? 'south' : 'north');
  return match.stage.kind === 'knockout'
    ? about('tournament-match-on-seed', match.higherSeed)
    : t('tournament-match-drawn');
}

/** Why a board has been posted again, if it is for an overrun. */
export function yellowCardLine(game: SeatedGame, t: Translate): string | undefined {
  const player = seatName(game.seats[sideToMove(game)], t);
  return hasFreshYellowCard(game) ? t('tournament-yellow-card', { player }) : undefined;
}

/** The score: in small print while the game is played, and in full when it begins and ends. */
export function matchLines(game: SeatedGame, t: Translate): string[] {
  const { match, seats, ending, revision } = game;
  if (!match) return [];
  const { south, north } = scoreWith(match.score, ending);
  const score = t('tournament-match-score', {
    game: gameName(match, t),
    south: seatName(seats.south, t),
    north: seatName(seats.north, t),
    score: writeScore([south, north]),
  });
  // After a forfeit or a ruling, the games no longer say how the match stands.
  const isOutdated = ending?.reason === 'no-show' || ending?.reason === 'match-closed';
  const lines = [!isOutdated && score, verdictLine(game, match, t)].filter(
    (line) => typeof line === 'string',
  );
  // A game that its match no longer needs may be of a cancelled tournament, which will call nobody.
  if (ending)
    return [
      ...lines,
      `-# ${t(ending.reason === 'match-closed' ? 'tournament-follow' : 'tournament-what-next')}`,
    ];
  return revision === 0 ? lines : lines.map((line) => `-# ${line}`);
}

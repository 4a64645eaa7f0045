/** What a game's board shows, and to whom. */
import { computerSide, sideToMove, type Seat, type SeatedGame } from '../../../src/games/game.js';
import type { Translate } from '../../../src/language/translate.js';
import type { PlayerName, Scene } from '../../../src/render/index.js';
import {
  bySide,
  currentPosition,
  opponent,
  traceMove,
  type Side,
  type Trace,
} from '../../../src/rules/index.js';
import { emblemOf, rungName } from '../ladder.js';
import { sceneResult } from './ending.js';
import { seatName } from './names.js';

/** Whom the board faces: the player to move, and at the end the winner. Against the computer, always the person. */
export function facingSide(game: SeatedGame): Side {
  const computer = computerSide(game);
  return computer ? opponent(computer) : (game.ending?.winner ?? sideToMove(game));
}

/** The turns that a player has yet to see: turn `count` and, if the computer played it, the player's own turn before it. */
export function tracesUpTo(game: SeatedGame, count: number): Trace[] {
  const { turns, positions } = game.history;
  const first = Math.max(0, count - (positions[count - 1]?.toMove === computerSide(game) ? 2 : 1));
  return turns.slice(first, count).map((turn, index) => traceMove(positions[first + index]!, turn));
}

export function latestTraces(game: SeatedGame): Trace[] {
  const { history, pending } = game;
  return pending ? [traceMove(currentPosition(history), pending)] : tracesUpTo(game, history.turns.length);
}

function pictureName(seat: Seat, t: Translate): PlayerName | undefined {
  if ('rung' in seat) return { name: rungName(seat.rung, t), emblem: emblemOf(seat.rung) };
  if (seat.kind === 'computer') return { name: seatName(seat, t) };
  return seat.kind === 'person' && seat.name !== null
    ? { name: seat.name, username: seat.username ?? undefined }
    : undefined;
}

export function pictureNames({ seats }: SeatedGame, t: Translate): Scene['names'] {
  return bySide((side) => pictureName(seats[side], t));
}

/** The game as it stands, after `trace`, the last of its `latestTraces`. */
export function boardScene(game: SeatedGame, trace: Trace | undefined, bottom: Side, t: Translate): Scene {
  return {
    position: trace?.after ?? currentPosition(game.history),
    bottom,
    names: pictureNames(game, t),
    trace,
    result: sceneResult(game.ending),
  };
}

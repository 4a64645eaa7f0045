/** What a game's board shows, and to whom. */
import {
  computerSide,
  isComputerToMove,
  sideToMove,
  type Seat,
  type Session,
} from '../../../src/games/game.js';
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
import { seatName } from '../../shared/words.js';
import { sceneResult } from './ending.js';

/** Whom the board faces: the player to move, and at the end the winner. Against the computer, always the person. */
export function facingSide(session: Session): Side {
  const computer = computerSide(session);
  return computer ? opponent(computer) : (session.ending?.winner ?? sideToMove(session));
}

/** The turns up to the `count`th that a player has yet to see: it, and theirs before it if it is a reply. */
export function tracesUpTo(session: Session, count: number): Trace[] {
  const { turns, positions } = session.game;
  const first = Math.max(0, count - (positions[count - 1]?.toMove === computerSide(session) ? 2 : 1));
  return turns.slice(first, count).map((turn, index) => traceMove(positions[first + index]!, turn));
}

export function latestTraces(session: Session): Trace[] {
  const { game, pending } = session;
  return pending ? [traceMove(currentPosition(game), pending)] : tracesUpTo(session, game.turns.length);
}

function pictureName(seat: Seat, t: Translate): PlayerName | undefined {
  if (seat.kind === 'computer') return { name: seatName(seat, t) };
  return seat.kind === 'person' && seat.name !== null
    ? { name: seat.name, username: seat.username ?? undefined }
    : undefined;
}

export function pictureNames({ seats }: Session, t: Translate): Scene['names'] {
  return bySide((side) => pictureName(seats[side], t));
}

/** The game as it stands, after `trace`, the last of its `latestTraces`. */
export function boardScene(session: Session, trace: Trace | undefined, bottom: Side, t: Translate): Scene {
  return {
    position: trace?.after ?? currentPosition(session.game),
    bottom,
    names: pictureNames(session, t),
    trace,
    result: sceneResult(session.ending),
    ...(isComputerToMove(session) && { playable: [] }),
  };
}

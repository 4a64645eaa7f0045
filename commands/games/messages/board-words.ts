/** What a game's board says: what has happened, and what is to be done. */
import type { MessageView } from '../../../src/discord/message.js';
import { relativeTime } from '../../../src/discord/text.js';
import { isInterrupted, isRunningOut, onBoard, waitsUntil } from '../../../src/games/clock.js';
import { haveBothMoved, isComputerToMove, sideToMove, type SeatedGame } from '../../../src/games/game.js';
import { instruction, kindOfTurn } from '../../../src/language/moves.js';
import type { Translate } from '../../../src/language/translate.js';
import { leadSentence, smallPrint } from '../../../src/language/turns.js';
import { bySide, currentPosition, isFikiri, SIDES, type Trace } from '../../../src/rules/index.js';
import { quotedMove } from '../../shared/words.js';
import { endingLine, ratingsLine } from './ending.js';
import { matchLines, yellowCardLine } from './match-lines.js';
import { mentioning, seatName, seatNames } from './names.js';

/**
 * Who reads a board: the player to move in the channel, a player on a board of their own, or spectators. Only the
 * first gets small print.
 */
export type Reader = 'called' | 'own' | 'spectators';

/** The turns that led to the board, unless a takeback or an ending off the board did. */
function turnsTold({ ending, takenBack }: SeatedGame, traces: readonly Trace[]): readonly Trace[] {
  const onTheBoard = ['front-row-empty', 'no-legal-turn', 'repetition', 'turn-limit'];
  return (ending ? onTheBoard.includes(ending.reason) : takenBack === 0) ? traces : [];
}

function otherNews(game: SeatedGame, t: Translate): (string | undefined)[] {
  const { ending, takenBack, history, pending } = game;
  if (ending) return [endingLine(game, ending, t), ratingsLine(game, t)];
  if (takenBack > 0) return [t('board-taken-back', { count: takenBack })];
  // A tournament's own lines name the players.
  return history.turns.length === 0 && !pending && !game.match ? [playersLine(game, t)] : [];
}

/** All that is left of a board once a later one is out. It is stored, so it mentions sides in place of people. */
export function shrunkenLine(told: SeatedGame, traces: readonly Trace[], t: Translate): string {
  const game = mentioning(told, (_, side) => side);
  const names = seatNames(game, t);
  const leads = turnsTold(game, traces).map(
    (trace) => `${leadSentence(trace, t, names)} ${quotedMove(trace.move)}`,
  );
  const line = [...leads, ...otherNews(game, t)].filter(Boolean).join('\n');
  // With the picture gone, only the words say whose game it was.
  return SIDES.every((side) => line.includes(names[side]))
    ? line
    : `${line}\n-# ${playersLine(game, t)}`.trim();
}

export function playersLine({ seats, history }: SeatedGame, t: Translate): string {
  const rules = t(`rules-${currentPosition(history).rules}`);
  const names = bySide((side) => {
    const seat = seats[side];
    return seatName(seat, t) + (seat.kind === 'person' && seat.venue ? ` (${seat.venue.rating})` : '');
  });
  return t('board-players', { ...names, rules });
}

/** A turn is explained the first time in a game that its player has one of that kind. */
function isNewKindOfTurn({ history }: SeatedGame): boolean {
  const position = currentPosition(history);
  const kind = kindOfTurn(position);
  const earlier = history.positions.slice(0, -1).filter(({ toMove }) => toMove === position.toMove);
  return !earlier.some((each) => isFikiri(each) === isFikiri(position) && kindOfTurn(each) === kind);
}

function clockNotice(game: SeatedGame, now: number, player: string, t: Translate): string | false {
  if (isInterrupted(game.clock, now)) return t('board-interrupted', { player });
  return isRunningOut(game.clock, game.pace, now) && t('board-running-out', { player });
}

function whatNext(
  game: SeatedGame,
  isToMove: boolean,
  reader: Reader,
  now: number,
  t: Translate,
): MessageView['lines'] {
  const side = sideToMove(game);
  const player = seatName(game.seats[side], t);
  if (isComputerToMove(game)) return [t('board-thinking', { player })];
  const clock = onBoard(game.clock, game.pace, now);
  const deadline = clock ? ` ${t('board-deadline', { time: relativeTime(clock.deadline) })}` : '';
  const waits = waitsUntil(game.clock);
  if (!isToMove && waits) return [t('board-unreachable', { player, time: relativeTime(waits) })];
  if (!isToMove) return [t('board-to-move', { player }) + deadline];

  const todo = (): string => instruction(currentPosition(game.history), game.pending, t);
  const call = game.pending ? `${player} · **${todo()}**` : t('board-your-turn', { player });
  return [
    yellowCardLine(game, t) ?? clockNotice(game, now, player, t),
    call + deadline,
    !game.pending && !haveBothMoved(game) && t('board-goal'),
    !game.pending && reader === 'called' && isNewKindOfTurn(game) && `-# ${todo()}`,
  ];
}

/** `isToMove` says whether the board carries the reader's moves. */
export function boardLines(
  game: SeatedGame,
  trace: Trace | undefined,
  { reader, isToMove, now }: { reader: Reader; isToMove: boolean; now: number },
  t: Translate,
): MessageView['lines'] {
  const [told] = turnsTold(game, trace ? [trace] : []);
  const isOpponents = isToMove && !game.pending;
  return [
    told && leadSentence(told, t, seatNames(game, t)),
    told && isOpponents && reader === 'called' && smallPrint(told, t),
    ...otherNews(game, t),
    ...(reader === 'own' && !game.ending && game.revision > 0 ? [] : matchLines(game, t)),
    game.isRestored && t('board-restored'),
    ...(game.ending ? [] : whatNext(game, isToMove, reader, now, t)),
  ];
}

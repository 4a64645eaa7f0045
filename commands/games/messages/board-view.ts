import { userMention } from 'discord.js';
import { button, buttonRows } from '../../../src/discord/components.js';
import type { MessageView, WordedView } from '../../../src/discord/message.js';
import { sideToMove, type SeatedGame } from '../../../src/games/game.js';
import { banksAt } from '../../../src/games/timing.js';
import type { Translate } from '../../../src/language/translate.js';
import type { Side } from '../../../src/rules/index.js';
import { resignControl } from '../controls.js';
import { liveRows } from './board-controls.js';
import { boardScene, latestTraces } from './board-scene.js';
import { boardLines, shrunkenLine, type Reader } from './board-words.js';
import { endingLine } from './ending.js';
import { mentioning, seatNames } from './names.js';
import { pingsFor } from './pings.js';

export interface BoardView extends WordedView {
  /** All that is left of the message once a later board is out. */
  readonly summary: () => string;
}

export interface Viewing {
  readonly reader: Reader;
  /** The side at the bottom. */
  readonly side: Side;
  readonly t: Translate;
  /** The sides that the message may notify. */
  readonly calls?: readonly Side[];
  /** What follows the result of a finished game. */
  readonly result?: MessageView;
}

/** All that can be shown of a game whose stored turns cannot be read. */
export function damagedView(game: SeatedGame, t: Translate): BoardView {
  const { id, ending } = game;
  const lineOf = (told: SeatedGame): string =>
    ending ? endingLine(told, ending, t) : t('board-damaged', seatNames(told, t));
  const rows = buttonRows([!ending && button(t('button-close-game'), resignControl({ game: id }), 'danger')]);
  return { t, summary: () => lineOf(mentioning(game, (_, side) => side)), lines: [lineOf(game)], rows };
}

/** The message for a game as it stands. */
export function boardView(game: SeatedGame, viewing: Viewing, now: number): BoardView {
  const { reader, side, t, calls = [], result } = viewing;
  if (game.damage) return damagedView(game, t);
  const traces = latestTraces(game);
  const isToMove = reader !== 'spectators' && !game.ending && side === sideToMove(game);
  const { ping, silent } = pingsFor(game, calls, now);
  const told = mentioning(game, (userId) => ping.includes(userId) && userId);
  const lines = boardLines(told, traces.at(-1), { reader, isToMove, now }, t);
  const scene = boardScene(game, traces.at(-1), side, t);
  return {
    t,
    summary: () => shrunkenLine(game, traces, t),
    lines: [...lines, ...(result?.lines ?? [])],
    scene: { ...scene, clocks: banksAt(game, now), ...(!isToMove && { playable: [] }) },
    rows: game.ending ? result?.rows : liveRows(game, reader, isToMove, t),
    // Discord notifies only those whom the text mentions.
    ping: ping.filter((userId) => lines.some((text) => text && text.includes(userMention(userId)))),
    silent,
  };
}

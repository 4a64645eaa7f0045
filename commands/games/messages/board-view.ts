import { button, buttonRows, type Row } from '../../../src/discord/components.js';
import type { WordedView } from '../../../src/discord/message.js';
import { computerSide, isComputerToMove, type SeatedGame } from '../../../src/games/game.js';
import { digestOf } from '../../../src/games/record.js';
import type { Translate } from '../../../src/language/translate.js';
import { currentPosition, type Side } from '../../../src/rules/index.js';
import { analyseControl } from '../../analysis/controls.js';
import { reviewControl } from '../../coach/controls.js';
import { moveRows, nextMoves } from '../../shared/move-buttons.js';
import {
  boardControl,
  exportControl,
  hintControl,
  moveControl,
  previewControl,
  rematchControl,
  replayControl,
  resignControl,
} from '../controls.js';
import { boardScene, facingSide, latestTraces } from './board-scene.js';
import { boardLines, shrunkenLine } from './board-words.js';
import { endingLine } from './ending.js';
import { languageFor, seatName } from './names.js';
import { pingsFor } from './pings.js';

export interface BoardView extends WordedView {
  /** What just happened: all that is left of the message once a later board is out. It names users by mention alone. */
  readonly line: string;
}

/** The arguments of a replay of the board as it stands. */
export function latestReplay({ id, revision, history: { turns }, pending }: SeatedGame): {
  game: string;
  revision: number;
  played: number;
  digest: string;
} {
  return {
    game: id,
    revision,
    played: turns.length,
    digest: digestOf(pending ? [...turns, pending] : turns),
  };
}

function controls(game: SeatedGame, t: Translate, playable: boolean): Row[] {
  const { id, revision, pending, ending } = game;
  const played = game.history.turns.length;
  const replay =
    (played > 0 || pending !== null) && button(t('button-replay'), replayControl(latestReplay(game)));
  if (ending) {
    return buttonRows(
      [
        !game.match && button(t('button-rematch'), rematchControl({ game: id }), 'success'),
        played > 0 && button(t('button-review'), reviewControl({ study: id }), 'primary'),
        replay,
        button(t('button-analyse'), analyseControl({ study: id })),
        button(t('button-export'), exportControl({ game: id })),
      ],
      3,
    );
  }
  if (!playable) return buttonRows([replay, button(t('button-refresh'), boardControl({ game: id }))]);
  // Should the computer's reply be lost with the process, this is the player's way back to the game.
  if (isComputerToMove(game))
    return buttonRows([replay, button(t('button-board'), boardControl({ game: id }))]);
  const position = currentPosition(game.history);
  return [
    ...moveRows(
      position,
      nextMoves(position, pending),
      (move) => moveControl({ game: id, revision, move }),
      t,
    ),
    ...buttonRows([
      replay,
      button(t('button-preview'), previewControl({ game: id, revision })),
      computerSide(game) && button(t('button-hint'), hintControl({ game: id, revision })),
    ]),
  ];
}

/** All that can be shown of a game whose stored turns cannot be read. */
export function damagedView(game: SeatedGame, t: Translate): BoardView {
  const { id, seats, ending } = game;
  const line = ending
    ? endingLine(game, ending, t)
    : t('board-damaged', { south: seatName(seats.south, t), north: seatName(seats.north, t) });
  const rows = buttonRows([!ending && button(t('button-close-game'), resignControl({ game: id }), 'danger')]);
  return { t, line, lines: [line], rows };
}

/** The message for a game as it stands. An `onlooker` gets their own side and no move buttons. */
export function boardView(
  game: SeatedGame,
  now: number,
  { t = languageFor(game, facingSide(game)), onlooker }: { t?: Translate; onlooker?: Side } = {},
): BoardView {
  if (game.damage) return damagedView(game, t);
  const traces = latestTraces(game);
  const scene = boardScene(game, traces.at(-1), onlooker ?? facingSide(game), t);
  const line = shrunkenLine(game, traces, t);
  const lines = boardLines(game, traces, now, t);
  const { ping, silent } = pingsFor(game, now);
  // Discord notifies only those whom the text names.
  const named = ping.filter((userId) => lines.some((text) => text.includes(userId)));
  return { t, line, lines, scene, rows: controls(game, t, !onlooker), ping: named, silent };
}

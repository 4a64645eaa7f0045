import { button, buttonRows, type Row } from '../../../src/discord/components.js';
import type { WordedView } from '../../../src/discord/message.js';
import { computerSide, isComputerToMove, type Session } from '../../../src/games/game.js';
import type { Translate } from '../../../src/language/translate.js';
import { currentPosition, type Side } from '../../../src/rules/index.js';
import { analyseButton } from '../../analysis/buttons.js';
import { reviewControl } from '../../coach/controls.js';
import { moveRows, nextMoves } from '../../shared/move-buttons.js';
import { languageFor, seatName } from '../../shared/words.js';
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
import { pingsFor } from './pings.js';

export interface BoardView extends WordedView {
  /** What just happened: all that is left of the message once a later board is out. It names users by mention alone. */
  readonly line: string;
}

function controls(session: Session, t: Translate, playable: boolean): Row[] {
  const { id: game, revision, pending, ending } = session;
  const played = session.game.turns.length;
  const replay =
    (played > 0 || pending !== null) && button(t('button-replay'), replayControl({ game, revision, played }));
  if (ending) {
    return buttonRows(
      [
        !session.match && button(t('button-rematch'), rematchControl({ game }), 'success'),
        played > 0 && button(t('button-review'), reviewControl({ study: game }), 'primary'),
        replay,
        analyseButton({ study: game }, t),
        button(t('button-export'), exportControl({ game })),
      ],
      3,
    );
  }
  if (!playable) return buttonRows([replay, button(t('button-refresh'), boardControl({ game }))]);
  // Should the computer's reply be lost with the process, this is the player's way back to the game.
  if (isComputerToMove(session))
    return buttonRows([replay, button(t('button-board'), boardControl({ game }))]);
  const position = currentPosition(session.game);
  return [
    ...moveRows(position, nextMoves(position, pending), (move) => moveControl({ game, revision, move }), t),
    ...buttonRows([
      replay,
      button(t('button-preview'), previewControl({ game, revision })),
      computerSide(session) && button(t('button-hint'), hintControl({ game, revision })),
    ]),
  ];
}

/** All that can be shown of a game whose stored turns cannot be read. */
export function damagedView(session: Session, t: Translate): BoardView {
  const { id, seats, ending } = session;
  const line = ending
    ? endingLine(session, ending, t)
    : t('board-damaged', { south: seatName(seats.south, t), north: seatName(seats.north, t) });
  const rows = buttonRows([!ending && button(t('button-close-game'), resignControl({ game: id }), 'danger')]);
  return { t, line, lines: [line], rows };
}

/** The message for a game as it stands. An `onlooker` gets their own side and no move buttons. */
export function boardView(
  session: Session,
  now: number,
  { t = languageFor(session, facingSide(session)), onlooker }: { t?: Translate; onlooker?: Side } = {},
): BoardView {
  if (session.damage) return damagedView(session, t);
  const traces = latestTraces(session);
  const scene = boardScene(session, traces.at(-1), onlooker ?? facingSide(session), t);
  const line = shrunkenLine(session, traces, t);
  const lines = boardLines(session, traces, now, t);
  const { ping, silent } = pingsFor(session, now);
  // Discord notifies only those whom the text names.
  const named = ping.filter((userId) => lines.some((text) => text.includes(userId)));
  return { t, line, lines, scene, rows: controls(session, t, !onlooker), ping: named, silent };
}

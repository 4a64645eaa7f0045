import type {
  Asker,
  Command,
  Context,
  Handled,
  Handler,
  Options,
  WaitingBoard,
} from '../../src/discord/command.js';
import { button, buttonRows, type Button } from '../../src/discord/components.js';
import type { Target } from '../../src/discord/control.js';
import { privately } from '../../src/discord/reply.js';
import { quoted } from '../../src/discord/text.js';
import { liveGamesOf } from '../../src/games/find.js';
import { sideOf, sideToMove, type SeatedGame } from '../../src/games/game.js';
import { cutShort } from '../../src/language/cut-short.js';
import { wordRefusal } from '../../src/language/refusals.js';
import { currentPosition, readMove, writeMove } from '../../src/rules/index.js';
import { isNewerThan, PRACTICE_LIFE, practiceOf, type Practice } from '../../src/study/practice.js';
import { positionOf } from '../../src/study/viewer.js';
import { moveControl } from '../games/controls.js';
import { gameLabel } from '../games/messages/names.js';
import { moveButtonHandler, playTyped } from '../games/move.js';
import { nextMoves } from '../shared/move-buttons.js';
import { moveOption } from '../shared/options.js';
import { quotedMove } from '../shared/words.js';
import { suggestionsAt, suggestMoves } from './suggest-moves.js';

/** Where a typed move goes: to the study board last used in the channel, or to a game. It is never guessed into a game. */

/** A message has five rows, and the study board takes one. */
const GAMES_OFFERED = 4;
/** Discord's limit for a button. */
const MAX_LABEL = 80;

interface Destinations {
  readonly kind: Practice['kind'];
  readonly board: WaitingBoard;
  /** A board that has been left takes no move by itself. It is only asked about. */
  readonly isLeft: boolean;
  /** The user's live games here that were shown before the study board was last used, and those shown since. */
  readonly older: readonly SeatedGame[];
  readonly newer: readonly SeatedGame[];
}

/** Undefined if no study board is waiting for a move. */
async function destinationsOf(asker: Asker): Promise<Destinations | undefined> {
  const { deps, features, person, place } = asker;
  const practice = await practiceOf(deps, person.userId, place.channelId);
  if (!practice) return undefined;
  const [find] = features.flatMap(({ studyBoards }) => studyBoards?.[practice.kind] ?? []);
  const board = await find?.(asker, practice.ref);
  if (!board) return undefined;
  const games = await liveGamesOf(deps, person.userId, place);
  const newer = games.filter((game) => isNewerThan(practice, game));
  const isLeft = deps.now() - practice.used_at >= PRACTICE_LIFE;
  return { kind: practice.kind, board, isLeft, newer, older: games.filter((game) => !newer.includes(game)) };
}

/** The button that plays the text in a game, if the user is to move there and the move is legal. */
function gameButton({ person, t }: Asker, game: SeatedGame, text: string): Button | false {
  const { id, revision, history, pending } = game;
  if (game.damage || sideOf(game, person.userId) !== sideToMove(game)) return false;
  const move = readMove(currentPosition(history), text, pending);
  const label = t('move-in-game', { game: gameLabel(game, t) });
  return (
    move.ok &&
    button(cutShort(label, MAX_LABEL), moveControl({ game: id, revision, move: writeMove(move.value) }))
  );
}

function press(context: Context, { name, parts }: Target): ReturnType<Handler> {
  const controls = context.features.flatMap(({ commands }) =>
    commands.flatMap(({ controls = [] }) => controls),
  );
  return controls
    .find((control) => control.name === name)!
    .bind(parts)!
    .handle(context);
}

async function route(context: Context, options: Options): Handled {
  const { t } = context;
  const text = options.getString('move', true);
  const found = await destinationsOf(context);
  if (!found) return playTyped(context, options);
  const { kind, board, isLeft, older, newer } = found;
  const position = positionOf(board.viewer);
  const move = readMove(position, text, board.viewer.pending);
  const target = move.ok && board.targetOf(writeMove(move.value));

  if ((target || !isLeft) && older.some((game) => gameButton(context, game, text))) {
    const games = [...newer, ...older].map((game) => gameButton(context, game, text)).filter(Boolean);
    const buttons = [
      target && button(t(`move-in-${kind}`), target, 'primary'),
      ...games.slice(0, GAMES_OFFERED),
    ];
    return privately({
      lines: [t(target ? 'move-where' : 'move-only-in-game', { move: quoted(text) })],
      rows: buttonRows(buttons, 1),
    });
  }
  if (isLeft || newer.length > 0) return playTyped(context, options);
  if (move.ok) return press(context, board.targetOf(writeMove(move.value)));
  const moves = nextMoves(position, board.viewer.pending).map(quotedMove).join(', ');
  return privately({
    lines: [wordRefusal(move.refusal, t, quoted), moves && t('refusal-legal-moves', { moves })],
  });
}

export const move: Command = {
  path: 'mraha move',
  isTimed: true,
  options: [{ ...moveOption, required: true }],
  run: route,
  async suggest(asker, text) {
    const found = await destinationsOf(asker);
    if (!found || found.isLeft || found.newer.length > 0) return suggestMoves(asker, text);
    return suggestionsAt(positionOf(found.board.viewer), found.board.viewer.pending, text, asker.t);
  },
  controls: [moveButtonHandler],
};

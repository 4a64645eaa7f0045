import type { SavedBoard } from '../../src/analysis/boards.js';
import { isOnMainLine, type Board } from '../../src/analysis/edits.js';
import type { OpeningTurn } from '../../src/analysis/openings.js';
import type { Line } from '../../src/computer/index.js';
import type { Asker } from '../../src/discord/command.js';
import { button, type Button } from '../../src/discord/components.js';
import type { MessageView } from '../../src/discord/message.js';
import { nameText, quoted } from '../../src/discord/text.js';
import { wordRefusal, type Reasoned } from '../../src/language/refusals.js';
import type { Translate } from '../../src/language/translate.js';
import { turnNumber } from '../../src/language/turn-number.js';
import {
  currentPosition,
  gameOutcome,
  SIDES,
  writeMove,
  type Game,
  type Result,
  type Side,
} from '../../src/rules/index.js';
import { gameOf } from '../../src/study/viewer.js';
import { item, movesOf, pageView, questionOf, stepButtons, toldTurns } from '../study/page.js';
import {
  analysisLineControl,
  analysisMoveControl,
  analysisStepControl,
  analysisToolControl,
  reopenControl,
  type Tool,
} from './controls.js';
import { bestLinesText, commentLine, openingsText, treeLines } from './words.js';

export interface Extras {
  readonly note?: string;
  readonly lines?: readonly Line[];
  readonly openings?: Result<readonly OpeningTurn[], Reasoned>;
}

/** Beyond this the search has looked less closely, and a button's id could not hold the turns. */
const TURNS_A_LINE = 6;

export function sideAtBottom(board: Board): Side {
  const game = gameOf(board);
  return board.bottom === 'mover'
    ? (gameOutcome(game)?.winner ?? currentPosition(game).toMove)
    : board.bottom;
}

function heading({ person, t }: Asker, { publicIn, board: { tags, tree } }: SavedBoard): string {
  const names = { south: tags.South, north: tags.North };
  const parts = [
    publicIn === null
      ? t('analysis-title')
      : t('analysis-title-public', { player: nameText(person.name ?? '') }),
    t(`rules-${tree.start.rules}`),
    ...SIDES.map(
      (side) => names[side] && t('analysis-player', { side: t(`side-${side}`), name: quoted(names[side]) }),
    ),
  ];
  return `-# ${parts.filter(Boolean).join(' · ')}`;
}

function adviceLines(game: Game, { lines, openings }: Extras, t: Translate): (string | false)[] {
  if (lines) return bestLinesText(game, lines, t);
  if (!openings || gameOutcome(game)) return [];
  return openings.ok ? openingsText(game, openings.value, t) : [wordRefusal(openings.refusal, t, quoted)];
}

function toolsFor({ board, publicIn }: SavedBoard, isOver: boolean): Tool[] {
  const hasTurn = board.path.length > 0;
  const offered: [Tool, boolean][] = [
    ['lines', !isOver],
    [board.showsOpenings ? 'no-openings' : 'openings', !isOver],
    ['replay', hasTurn],
    ['seat-south', board.bottom !== 'south'],
    ['seat-north', board.bottom !== 'north'],
    ['seat-mover', board.bottom !== 'mover'],
    ['promote', !isOnMainLine(board)],
    ['prune', hasTurn],
    ['position', true],
    ['export', true],
    ['review', board.tree.next.length > 0],
    ['play', !isOver],
    ['show', publicIn === null],
    ['boards', true],
  ];
  return offered.filter(([, isOffered]) => isOffered).map(([tool]) => tool);
}

/** The best lines take the place of the steps, until a move is played. */
function buttonsOf({ id, revision, board }: SavedBoard, lines: Extras['lines']): Button[] {
  if (!lines)
    return stepButtons(board, (_to, where) => analysisStepControl({ board: id, revision, step: where }));
  return lines.map(({ turns }, rank) => {
    const written = turns.slice(0, TURNS_A_LINE).map(writeMove);
    const target = analysisLineControl({ board: id, revision, turns: written.join() });
    return button(`💡 ${written[0]}`, target, rank === 0 ? 'success' : 'plain');
  });
}

/** Only a board's owner has it drawn, so the asker is its owner. */
export function analysisView(asker: Asker, saved: SavedBoard, extras: Extras): MessageView {
  const { t } = asker;
  const { id, revision, board, publicIn } = saved;
  const { pending, tree } = board;
  const game = gameOf(board);
  const { toMove } = currentPosition(game);
  const bottom = sideAtBottom(board);
  const outcome = gameOutcome(game);
  const [told] = toldTurns(board, t);
  return pageView(
    board,
    {
      lines: [
        heading(asker, saved),
        extras.note,
        tree.next.length === 0 &&
          !pending &&
          !outcome &&
          !extras.lines &&
          t(publicIn === null ? 'analysis-welcome' : 'analysis-welcome-public'),
        told && `**${turnNumber(game, game.turns.length - (pending ? 0 : 1))}** ${told}`,
        questionOf(board, t) ?? commentLine(board),
        outcome &&
          t('analysis-over', { reason: outcome.reason, side: t(`side-${outcome.winner ?? 'south'}`) }),
        ...adviceLines(game, extras, t),
        ...treeLines(board, game, t),
        !outcome && toMove !== bottom && `-# ${t('analysis-upside-down', { side: t(`side-${toMove}`) })}`,
      ],
      scene: { bottom },
      moves: movesOf(board, (move) => analysisMoveControl({ board: id, revision, move }), t),
      buttons: buttonsOf(saved, extras.lines),
      menu: [
        publicIn !== null && item(t('button-copy-board'), reopenControl({ board: id })),
        ...toolsFor(saved, outcome !== null).map((tool) =>
          item(t(`tool-${tool}`), analysisToolControl({ board: id, revision, tool })),
        ),
      ],
    },
    t,
  );
}

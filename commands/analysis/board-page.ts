import type { SavedBoard } from '../../src/analysis/boards.js';
import { isOnMainLine, type Board } from '../../src/analysis/edits.js';
import type { OpeningTurn } from '../../src/analysis/openings.js';
import type { Line } from '../../src/computer/index.js';
import type { Asker } from '../../src/discord/command.js';
import { button, type Button } from '../../src/discord/components.js';
import type { Target } from '../../src/discord/control.js';
import type { MessageView } from '../../src/discord/message.js';
import { nameText, quoted } from '../../src/discord/text.js';
import { wordRefusal, type Reasoned } from '../../src/language/refusals.js';
import type { Translate } from '../../src/language/translate.js';
import { leadSentence } from '../../src/language/turns.js';
import {
  currentPosition,
  gameOutcome,
  SIDES,
  writeMove,
  type Game,
  type Result,
  type Side,
} from '../../src/rules/index.js';
import { gameOf, lastTraces, turnsAhead, type Step, type Viewer } from '../../src/study/viewer.js';
import { item, movesOf, pageView, questionOf, stepButtons, type Page } from '../study/page.js';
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

function openingLines(game: Game, openings: Extras['openings'], t: Translate): (string | false)[] {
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

/** At the end of a line there is no step forward, and the best lines are offered instead. */
function buttonsOf({ id, revision, board }: SavedBoard, isOver: boolean, t: Translate): Button[] {
  const targetOf = (_to: Viewer, step: Step): Target => analysisStepControl({ board: id, revision, step });
  if (isOver || turnsAhead(board).length > 0) return stepButtons(board, targetOf);
  const lines = button(t('tool-lines'), analysisToolControl({ board: id, revision, tool: 'lines' }));
  return [...stepButtons(board, targetOf, ['first', 'back']), lines];
}

/** The best lines take the place of the board's words and moves, so that they fit a phone. */
function linesPage(
  { id, revision, board }: SavedBoard,
  lines: readonly Line[],
  t: Translate,
): Pick<Page, 'lines' | 'buttons'> {
  const buttons = lines.map(({ turns }, rank) => {
    const target = analysisLineControl({
      board: id,
      revision,
      turns: turns.slice(0, TURNS_A_LINE).map(writeMove).join(),
    });
    return button(`${rank + 1}. ${turns[0]!.pit}`, target, rank === 0 ? 'success' : 'primary');
  });
  const back = button('↩', analysisToolControl({ board: id, revision, tool: 'no-lines' }));
  return { lines: bestLinesText(gameOf(board), lines, t), buttons: [...buttons, back] };
}

/** Only a board's owner has it drawn, so the asker is its owner. */
export function analysisView(
  asker: Asker,
  saved: SavedBoard,
  { note, lines, openings }: Extras,
): MessageView {
  const { t } = asker;
  const { id, revision, board, publicIn } = saved;
  const game = gameOf(board);
  const { toMove } = currentPosition(game);
  const scene = { bottom: sideAtBottom(board) };
  const outcome = gameOutcome(game);
  const menu = [
    publicIn !== null && item(t('button-copy-board'), reopenControl({ board: id })),
    ...toolsFor(saved, outcome !== null).map((tool) =>
      item(t(`tool-${tool}`), analysisToolControl({ board: id, revision, tool })),
    ),
  ];
  if (lines) return pageView(board, { ...linesPage(saved, lines, t), scene, menu }, t);
  const [trace] = lastTraces(board);
  return pageView(
    board,
    {
      lines: [
        heading(asker, saved),
        note,
        trace
          ? leadSentence(trace, t)
          : board.tree.next.length === 0 &&
            !outcome &&
            t(publicIn === null ? 'analysis-welcome' : 'analysis-welcome-public'),
        questionOf(board, t) ?? commentLine(board),
        outcome &&
          t('analysis-over', { reason: outcome.reason, side: t(`side-${outcome.winner ?? 'south'}`) }),
        ...openingLines(game, openings, t),
        ...treeLines(board, game, t),
        !outcome &&
          toMove !== scene.bottom &&
          `-# ${t('analysis-upside-down', { side: t(`side-${toMove}`) })}`,
      ],
      scene,
      moves: movesOf(board, (move) => analysisMoveControl({ board: id, revision, move }), t),
      buttons: buttonsOf(saved, outcome !== null, t),
      menu,
    },
    t,
  );
}

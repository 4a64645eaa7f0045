import { userMention } from 'discord.js';
import type { OpeningTurn } from '../../src/analysis/openings.js';
import type { SavedBoard } from '../../src/analysis/boards.js';
import type { Line } from '../../src/computer/index.js';
import type { MessageView } from '../../src/discord/message.js';
import { quoted } from '../../src/discord/text.js';
import type { Attempt } from '../../src/games/refusals.js';
import { instruction } from '../../src/language/moves.js';
import { wordRefusal } from '../../src/language/refusals.js';
import type { Translate } from '../../src/language/translate.js';
import { turnNumber } from '../../src/language/turn-number.js';
import { tellTurn } from '../../src/language/turns.js';
import {
  currentPosition,
  gameOutcome,
  SIDES,
  traceMove,
  type Game,
  type Trace,
} from '../../src/rules/index.js';
import { gameOf, sideAtBottom, type Board } from '../../src/study/viewer.js';
import { bestLinesText, openingsText } from './advice.js';
import { commentLine, treeLines } from './notation.js';
import { analysisRows } from './rows.js';

export interface Extras {
  readonly note?: string;
  readonly lines?: readonly Line[];
  readonly openings?: Attempt<readonly OpeningTurn[]>;
}

/** The turn under way, or else the last one played. */
export function lastTrace({ pending }: Board, game: Game): Trace | undefined {
  if (pending) return traceMove(currentPosition(game), pending);
  const turn = game.turns.at(-1);
  return turn && traceMove(game.positions.at(-2)!, turn);
}

function heading({ userId, publicIn, board: { record } }: SavedBoard, t: Translate): string {
  const names = { south: record.tags.South, north: record.tags.North };
  const parts = [
    publicIn === null ? t('analysis-title') : t('analysis-title-public', { player: userMention(userId) }),
    t(`rules-${record.tree.start.rules}`),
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

export function analysisView(saved: SavedBoard, extras: Extras, t: Translate): MessageView {
  const { board } = saved;
  const { pending, record } = board;
  const game = gameOf(board);
  const { toMove } = currentPosition(game);
  const bottom = sideAtBottom(board, game);
  const trace = lastTrace(board, game);
  const outcome = gameOutcome(game);
  const isEmpty = record.tree.next.length === 0 && !pending;
  return {
    lines: [
      heading(saved, t),
      extras.note,
      isEmpty && !outcome && t(saved.publicIn === null ? 'analysis-welcome' : 'analysis-welcome-public'),
      trace && `**${turnNumber(game, game.turns.length - (pending ? 0 : 1))}** ${tellTurn(trace, t)}`,
      pending ? `**${instruction(currentPosition(game), pending, t)}**` : commentLine(board),
      outcome && t('analysis-over', { reason: outcome.reason, side: t(`side-${outcome.winner ?? 'south'}`) }),
      ...adviceLines(game, extras, t),
      ...treeLines(board, game, t),
      !outcome && toMove !== bottom && `-# ${t('analysis-upside-down', { side: t(`side-${toMove}`) })}`,
    ],
    scene: { position: trace?.after ?? currentPosition(game), bottom, trace, result: outcome ?? undefined },
    rows: analysisRows(saved, game, extras.lines, t),
  };
}

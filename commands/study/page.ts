import type { Context, Handled } from '../../src/discord/command.js';
import {
  actionMenu,
  button,
  buttonRows,
  disabledIf,
  type Button,
  type MenuItem,
  type Row,
} from '../../src/discord/components.js';
import { controlId, type Target } from '../../src/discord/control.js';
import type { MessageView } from '../../src/discord/message.js';
import { instruction } from '../../src/language/moves.js';
import type { Translate } from '../../src/language/translate.js';
import { tellTurn } from '../../src/language/turns.js';
import type { Scene } from '../../src/render/index.js';
import { beginsWith, currentPosition, gameOutcome, type BySide, type Side } from '../../src/rules/index.js';
import {
  gameOf,
  lastTraces,
  positionOf,
  step,
  STEPS,
  turnsAhead,
  type Step,
  type Viewer,
} from '../../src/study/viewer.js';
import { sendReplay, turnsReplay } from '../shared/gif.js';
import { moveRows, nextMoves } from '../shared/move-buttons.js';

/** How every viewer looks in Discord: words, the board, its moves, one row of buttons, and a menu of the rest. */

type Maybe<Item> = Item | false | undefined;

export interface Page {
  readonly lines: MessageView['lines'];
  /** The side at the bottom, and whatever else the viewer does not say of the picture. */
  readonly scene: Partial<Scene> & Pick<Scene, 'bottom'>;
  readonly moves?: readonly Row[];
  readonly buttons?: readonly Maybe<Button>[];
  readonly menu?: readonly Maybe<MenuItem>[];
}

export function pageView(
  viewer: Viewer,
  { lines, scene, moves = [], buttons = [], menu = [] }: Page,
  t: Translate,
): MessageView {
  const game = gameOf(viewer);
  const [trace] = lastTraces(viewer);
  return {
    lines,
    scene: {
      position: trace?.after ?? currentPosition(game),
      trace,
      result: gameOutcome(game) ?? undefined,
      playable: moves.length > 0 ? undefined : [],
      ...scene,
    },
    rows: [...moves, ...buttonRows(buttons), ...moreMenu(menu, t)],
  };
}

/** Discord refuses a menu in which two lines do the same, so only the first of them is kept. */
export function moreMenu(items: readonly Maybe<MenuItem>[], t: Translate): Row[] {
  const ids = items.map((each) => each && controlId(each.target));
  return actionMenu(
    t('study-more'),
    items.filter((_, index) => ids.indexOf(ids[index]) === index),
  );
}

export function item(label: string, target: Target): MenuItem {
  return { label, target };
}

/**
 * The next decision's buttons. Moves that the tree already holds are marked: that is the way into a side line.
 * A page that has a row of buttons must keep its moves compact, since a message holds five rows.
 */
export function movesOf(
  viewer: Viewer,
  targetOf: (move: string) => Target,
  t: Translate,
  isCompact = true,
): Row[] {
  const game = gameOf(viewer);
  if (gameOutcome(game)) return [];
  const position = currentPosition(game);
  const held = turnsAhead(viewer);
  return moveRows(position, nextMoves(position, viewer.pending), targetOf, t, {
    isCompact,
    isMarked: (move) => held.some(({ turn }) => beginsWith(turn, move)),
  });
}

const STEP_SIGNS = { first: '⏮', back: '◀', forward: '▶', last: '⏭' };

/** A step that would lead nowhere is greyed out, so that the buttons keep their places. */
export function stepButtons(
  viewer: Viewer,
  targetOf: (to: Viewer, where: Step) => Target,
  steps: readonly Step[] = STEPS,
): Button[] {
  return steps.map((where) => {
    const to = step(viewer, where);
    const isThere = to.path.length === viewer.path.length && !viewer.pending;
    return disabledIf(isThere, button(STEP_SIGNS[where], targetOf(to, where)));
  });
}

/** The last turn in words, with the hand's way in small print. */
export function toldTurn(viewer: Viewer, t: Translate, names?: BySide<string>): string | undefined {
  const [trace] = lastTraces(viewer);
  return trace && tellTurn(trace, t, names);
}

/** The question that a turn has stopped at, if any. */
export function questionOf(viewer: Viewer, t: Translate): string | null {
  return viewer.pending && `**${instruction(positionOf(viewer), viewer.pending, t)}**`;
}

/** The last `count` turns, seed by seed. */
export async function replayOf(context: Context, viewer: Viewer, bottom: Side, count = 1): Handled {
  const traces = lastTraces(viewer, count);
  const trace = traces.at(-1);
  if (!trace) return { reason: 'nothing-to-replay' };
  return sendReplay(context, turnsReplay(context, traces, { position: trace.after, bottom, trace }));
}

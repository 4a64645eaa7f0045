import type { Asker, FindBoard } from '../../src/discord/command.js';
import { button } from '../../src/discord/components.js';
import type { Control, Target } from '../../src/discord/control.js';
import type { MessageView } from '../../src/discord/message.js';
import { quoted } from '../../src/discord/text.js';
import { wordRefusal } from '../../src/language/refusals.js';
import { leadSentence } from '../../src/language/turns.js';
import { writeMove } from '../../src/rules/index.js';
import { isOpen, type Try, type Verdict } from '../../src/study/exercise.js';
import { setPractice, type Practice } from '../../src/study/practice.js';
import { lastTraces, type Viewer } from '../../src/study/viewer.js';
import { homeControl } from '../home/controls.js';
import { item, movesOf, pageView, questionOf, type Page } from './page.js';

/** What lessons, puzzles and retries share: moves by button or typed, a verdict, and another try. */

/** The arguments by which a control carries a try: the right turns so far, separated by commas, then a new move. */
export interface TryArgs {
  readonly moves?: string;
  readonly move?: string;
}

export function movesIn({ moves = '', move = '' }: TryArgs): string[] {
  return [...moves.split(','), move].filter(Boolean);
}

/** For an exercise, whose `ref` holds the arguments of its control. */
export function exerciseFinder<Args extends TryArgs>(
  control: Control<Args, Args>,
  viewerAt: (asker: Asker, args: Args) => Promise<Viewer | undefined>,
): FindBoard {
  return async (asker, ref) => {
    const args = control.parse(ref.split(':'));
    const viewer = args && (await viewerAt(asker, args));
    return args && viewer && { viewer, targetOf: (move) => control({ ...args, move }) };
  };
}

export interface ExercisePage extends Omit<Page, 'scene' | 'lines'> {
  readonly kind: Practice['kind'];
  readonly targetOf: (args: TryArgs & { moves: string }) => Target;
  readonly heading: string;
  /** The task, or what the verdict means. */
  readonly lines: Page['lines'];
  readonly scene: Page['scene'];
}

/** Shows a try, and has typed moves go on from it. After a wrong turn, or the last, they try that turn again. */
export async function tryView(
  { deps, person, place, t }: Asker,
  tried: Try<Verdict>,
  page: ExercisePage,
): Promise<MessageView> {
  const { viewer, verdict, refused } = tried;
  const { kind, targetOf, heading, lines, scene, buttons = [] } = page;
  const moves = tried.kept.join();
  const { parts } = targetOf({
    moves: verdict?.state === 'solved' ? tried.kept.slice(0, -1).join() : moves,
    move: viewer.pending ? writeMove(viewer.pending) : undefined,
  });
  await setPractice(deps, person.userId, place.channelId, { kind, ref: parts.join(':') });

  const hasFailed = verdict?.state === 'failed';
  const turnsTold = verdict?.reply ? 2 : Number(Boolean(verdict ?? viewer.pending));
  const caption = isOpen(tried) || (tried.shown && !hasFailed) ? undefined : t(`exercise-${verdict!.state}`);
  return pageView(
    viewer,
    {
      ...page,
      lines: [
        heading,
        refused && t('exercise-illegal', { why: wordRefusal(refused, t, quoted) }),
        ...lastTraces(viewer, turnsTold).map((trace) => leadSentence(trace, t)),
        ...lines,
        questionOf(viewer, t),
      ],
      scene: { caption, ...scene },
      moves: isOpen(tried)
        ? (page.moves ?? movesOf(viewer, (move) => targetOf({ moves, move }), t, buttons.some(Boolean)))
        : [],
      buttons: [hasFailed && button(t('button-try-again'), targetOf({ moves }), 'success'), ...buttons],
      menu: [...(page.menu ?? []), item(t('button-home'), homeControl({}))],
    },
    t,
  );
}

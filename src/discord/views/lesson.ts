import { wordRefusal, type Reasoned } from '../../language/refusals.js';
import type { Translate } from '../../language/translate.js';
import type { Miss } from '../../learning/goal.js';
import { LESSONS, type Lesson } from '../../learning/lessons.js';
import {
  facingPit,
  isFikiri,
  seedsIn,
  writeMove,
  type Move,
  type Position,
  type Trace,
} from '../../rules/index.js';
import { playControl } from '../controls/games.js';
import { learnControl, lessonMoveControl, lessonReplayControl } from '../controls/learning.js';
import { button, buttonRows, menuRows, type Button, type Row } from './components.js';
import type { MessageView } from './message.js';
import { instruction, moveRows, nextMoves } from './moves.js';
import { storyLine } from './narration.js';
import { quoted } from './words.js';

/** A lesson, with the ids of those that its reader has passed. */
export interface Course {
  readonly lesson: Lesson;
  readonly passed: readonly string[];
  readonly t: Translate;
}

function heading({ lesson, t }: Course): string {
  return t('learn-heading', {
    number: LESSONS.indexOf(lesson) + 1,
    count: LESSONS.length,
    title: t(`lesson-${lesson.id}-title`),
  });
}

function goalLine({ lesson, t }: Course): string {
  return t('learn-goal', { goal: t(`lesson-${lesson.id}-goal`) });
}

function tipLine({ lesson, t }: Course): string {
  return t('learn-tip', { tip: t(`lesson-${lesson.id}-tip`) });
}

function lessonMenu({ passed, t }: Course): Row[] {
  const options = LESSONS.map(({ id }, index) => ({
    label: `${index + 1}. ${t(`lesson-${id}-title`)}${passed.includes(id) ? ' ✓' : ''}`,
    target: learnControl({ lesson: id }),
  }));
  return menuRows(t('learn-menu'), options);
}

/** Unlike a game's buttons, these must name illegal starts too, and not give the count away. */
export function startLabel(position: Position, { pit, direction: way }: Move, t: Translate): string {
  const takes = !isFikiri(position) && seedsIn(position, facingPit(pit)) > 0;
  return t(takes ? 'learn-take' : 'move-sow', { pit, way });
}

/** The task; with `refused`, after a start that the rules do not allow. */
export function lessonView(course: Course, refused?: Reasoned): MessageView {
  const { lesson, t } = course;
  const { id, position, starts, highlight } = lesson;
  const buttons = starts.map((start) =>
    button(
      startLabel(position, start, t),
      lessonMoveControl({ lesson: id, move: writeMove(start) }),
      'primary',
    ),
  );
  return {
    lines: [
      heading(course),
      refused ? t('learn-illegal', { why: wordRefusal(refused, t, quoted) }) : t(`lesson-${id}-text`),
      refused && tipLine(course),
      goalLine(course),
    ],
    scene: {
      position,
      bottom: position.toMove,
      playable: [...new Set(starts.map(({ pit }) => pit))],
      highlight,
      caption: t('learn-caption'),
    },
    rows: [...buttonRows(buttons, 2), ...lessonMenu(course)],
  };
}

export function questionView(course: Course, trace: Trace): MessageView {
  const { lesson, t } = course;
  const { position, id } = lesson;
  return {
    lines: [heading(course), storyLine(trace, t), goalLine(course), instruction(position, trace.move, t)],
    scene: { position: trace.after, bottom: position.toMove, trace },
    rows: moveRows(
      position,
      nextMoves(position, trace.move),
      (move) => lessonMoveControl({ lesson: id, move }),
      t,
    ),
  };
}

function onward(next: Lesson | undefined, t: Translate): Button {
  return next
    ? button(t('button-next-lesson'), learnControl({ lesson: next.id }), 'success')
    : button(t('button-play'), playControl({}), 'success');
}

/** What a whole turn did, and whether it reached the goal. */
export function verdictView(course: Course, trace: Trace, miss: Miss | undefined): MessageView {
  const { lesson, passed, t } = course;
  const { id, position, highlight } = lesson;
  const next = LESSONS[LESSONS.indexOf(lesson) + 1] ?? LESSONS.find((other) => !passed.includes(other.id));
  const verdict = miss
    ? [t('learn-missed', { why: wordRefusal(miss, t, String) }), tipLine(course)]
    : [t('learn-passed', { done: t(`lesson-${id}-done`) }), !next && t('learn-finished')];
  return {
    lines: [heading(course), storyLine(trace, t), ...verdict],
    scene: {
      position: trace.after,
      bottom: position.toMove,
      trace,
      playable: [],
      highlight: miss ? highlight : [],
      caption: t(miss ? 'learn-caption-missed' : 'learn-caption-passed'),
    },
    rows: [
      ...buttonRows([
        miss ? button(t('button-try-again'), learnControl({ lesson: id }), 'primary') : onward(next, t),
        button(t('button-replay'), lessonReplayControl({ lesson: id, turn: writeMove(trace.move) })),
      ]),
      ...lessonMenu(course),
    ],
  };
}

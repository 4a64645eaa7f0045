import type { Miss } from '../../src/course/goal.js';
import { COURSE, hasFinishedCourse, LESSONS, nextLesson, type Lesson } from '../../src/course/lessons.js';
import { button, buttonRows, menuRows, type Button, type Row } from '../../src/discord/components.js';
import type { MessageView } from '../../src/discord/message.js';
import { quoted } from '../../src/discord/text.js';
import { instruction } from '../../src/language/moves.js';
import { wordRefusal, type Reasoned } from '../../src/language/refusals.js';
import type { Translate } from '../../src/language/translate.js';
import { tellTurn } from '../../src/language/turns.js';
import {
  facingPit,
  isFikiri,
  seedsIn,
  writeMove,
  type Move,
  type Position,
  type Trace,
} from '../../src/rules/index.js';
import { playControl } from '../games/controls.js';
import { moveRows, nextMoves } from '../shared/move-buttons.js';
import { learnControl, lessonMoveControl, lessonReplayControl } from './controls.js';

/** A lesson, with the ids of those that its reader has passed. */
export interface Sitting {
  readonly lesson: Lesson;
  readonly passed: readonly string[];
  readonly t: Translate;
}

function heading({ lesson, t }: Sitting): string {
  const title = t(`lesson-${lesson.id}-title`);
  return COURSE.includes(lesson)
    ? t('learn-heading', { number: COURSE.indexOf(lesson) + 1, count: COURSE.length, title })
    : t('learn-heading-extra', { title });
}

function goalLine({ lesson, t }: Sitting): string {
  return t('learn-goal', { goal: t(`lesson-${lesson.id}-goal`) });
}

function tipLine({ lesson, t }: Sitting): string {
  return t('learn-tip', { tip: t(`lesson-${lesson.id}-tip`) });
}

function lessonMenu({ passed, t }: Sitting): Row[] {
  const options = LESSONS.map((lesson) => {
    const number = COURSE.includes(lesson) ? `${COURSE.indexOf(lesson) + 1}.` : '+';
    const tick = passed.includes(lesson.id) ? ' ✓' : '';
    return {
      label: `${number} ${t(`lesson-${lesson.id}-title`)}${tick}`,
      target: learnControl({ lesson: lesson.id }),
    };
  });
  return menuRows(t('learn-menu'), options);
}

/** Unlike a game's buttons, these must name illegal starts too, and not give the count away. */
export function startLabel(position: Position, { pit, direction: way }: Move, t: Translate): string {
  const takes = !isFikiri(position) && seedsIn(position, facingPit(pit)) > 0;
  return t(takes ? 'learn-take' : 'label-sow', { pit, way });
}

/** The task; with `refused`, after a start that the rules do not allow. */
export function lessonView(sitting: Sitting, refused?: Reasoned): MessageView {
  const { lesson, t } = sitting;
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
      heading(sitting),
      refused ? t('learn-illegal', { why: wordRefusal(refused, t, quoted) }) : t(`lesson-${id}-text`),
      refused && tipLine(sitting),
      goalLine(sitting),
    ],
    scene: {
      position,
      bottom: position.toMove,
      playable: [...new Set(starts.map(({ pit }) => pit))],
      highlight,
      caption: t('learn-caption'),
    },
    rows: [...buttonRows(buttons, 4), ...lessonMenu(sitting)],
  };
}

export function questionView(sitting: Sitting, trace: Trace): MessageView {
  const { lesson, t } = sitting;
  const { position, id } = lesson;
  return {
    lines: [heading(sitting), tellTurn(trace, t), goalLine(sitting), instruction(position, trace.move, t)],
    scene: { position: trace.after, bottom: position.toMove, trace },
    rows: moveRows(
      position,
      nextMoves(position, trace.move),
      (move) => lessonMoveControl({ lesson: id, move }),
      t,
    ),
  };
}

/** To the next lesson; or once the course is done, to a game, and to any extra lesson that is left. */
function onward({ lesson, passed, t }: Sitting): (Button | undefined)[] {
  const next = nextLesson(passed, lesson);
  if (next && !hasFinishedCourse(passed))
    return [button(t('button-next-lesson'), learnControl({ lesson: next.id }), 'success')];
  return [
    button(t('button-play'), playControl({ rules: lesson.position.rules }), 'success'),
    next && button(`${t(`lesson-${next.id}-title`)} ›`, learnControl({ lesson: next.id })),
  ];
}

/** What a whole turn did, and whether it reached the goal. */
export function verdictView(sitting: Sitting, trace: Trace, miss: Miss | undefined): MessageView {
  const { lesson, passed, t } = sitting;
  const { id, position, highlight } = lesson;
  const verdict = miss
    ? [t('learn-missed', { why: wordRefusal(miss, t, String) }), tipLine(sitting)]
    : [t('learn-passed', { done: t(`lesson-${id}-done`) }), hasFinishedCourse(passed) && t('learn-finished')];
  return {
    lines: [heading(sitting), tellTurn(trace, t), ...verdict],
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
        ...(miss
          ? [button(t('button-try-again'), learnControl({ lesson: id }), 'primary')]
          : onward(sitting)),
        button(t('button-replay'), lessonReplayControl({ lesson: id, turn: writeMove(trace.move) })),
      ]),
      ...lessonMenu(sitting),
    ],
  };
}

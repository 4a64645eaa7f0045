import { openBoard, ownBoard, privateBoard } from '../../src/analysis/boards.js';
import { boardOfPosition, boardOfRecord, playOnBoard, type Board } from '../../src/analysis/edits.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { startAgainstComputer } from '../../src/games/start.js';
import { accept, readSavedPosition } from '../../src/rules/index.js';
import { positionOf, step } from '../../src/study/viewer.js';
import { inStudy } from '../coach/making-reviews.js';
import { showSaved } from '../games/showing.js';
import { roomFor } from '../games/threads.js';
import { positionOption, rulesOption, startIn } from '../shared/options.js';
import { onBoard, postBoard, saveAndShow } from './board.js';
import {
  analyseControl,
  analysePositionControl,
  analysisLineControl,
  analysisMoveControl,
  analysisPlayControl,
  analysisStepControl,
  analysisToolControl,
  reopenControl,
} from './controls.js';
import { TOOL_HANDLERS } from './tools.js';

const open = costly(async (context: Context, board: Board, isPublic: boolean = false): Handled => {
  const { deps, person, place } = context;
  return postBoard(context, await openBoard(deps, person.userId, board, isPublic ? place : undefined));
});

export const analyse: Command = {
  path: 'mraha analyse',
  options: [positionOption, rulesOption, { name: 'public', type: 'boolean' }],

  async run(context, options) {
    const start = await startIn(context, options);
    return start.ok
      ? open(context, boardOfPosition(start.value), options.getBoolean('public') ?? false)
      : start.refusal;
  },

  controls: [
    on(
      analyseControl,
      inStudy((context, study, { played }) =>
        open(context, boardOfRecord(study, study.side ?? 'south', played)),
      ),
    ),
    on(analysePositionControl, async (context, { rules, position }) => {
      const start = readSavedPosition(position, rules);
      return start.ok ? open(context, boardOfPosition(start.value)) : start.refusal;
    }),
    on(
      reopenControl,
      costly(async (context, { board }) => {
        const saved = await privateBoard(context.deps, board, context.person.userId, context.place);
        return saved.ok ? postBoard(context, saved.value) : saved.refusal;
      }),
    ),
    on(
      analysisMoveControl,
      onBoard((context, saved, { move }) => saveAndShow(context, saved, playOnBoard(saved.board, move))),
    ),
    on(
      analysisLineControl,
      onBoard((context, saved, { turns: [first = '', ...sequel] }) =>
        saveAndShow(context, saved, playOnBoard(saved.board, first, sequel)),
      ),
    ),
    on(
      analysisStepControl,
      onBoard((context, saved, args) => saveAndShow(context, saved, accept(step(saved.board, args.step)))),
    ),
    on(
      analysisToolControl,
      onBoard((context, saved, { tool }) => TOOL_HANDLERS[tool](context, saved)),
    ),
    on(analysisPlayControl, async (context, { board, revision, level }) => {
      const { deps, person } = context;
      const saved = await ownBoard(deps, board, person.userId);
      if (!saved.ok) return saved.refusal;
      if (saved.value.revision !== revision) return { reason: 'analysis-moved-on' };
      const terms = {
        start: positionOf(saved.value.board),
        first: 'me',
        strength: { level },
        thread: null,
        rematchOf: null,
      } as const;
      return showSaved(
        context,
        await startAgainstComputer(deps, await roomFor(context, null, 'computer'), person, terms),
      );
    }),
  ],
};

/** The controls of challenges, boards and offers. */
import { z } from 'zod';
import { RUNGS } from '../../src/computer/index.js';
import { count, defineControl, text } from '../../src/discord/control.js';
import { OFFER_KINDS } from '../../src/games/game.js';
import { RULESET_IDS } from '../../src/rules/index.js';

const challenge = { challenge: text };
export const acceptControl = defineControl('accept', challenge);
export const declineControl = defineControl('decline', challenge);
export const withdrawControl = defineControl('withdraw', challenge);
export const playControl = defineControl('play', { rules: z.enum(RULESET_IDS).optional() });
export const ladderControl = defineControl('ladder', {});
export const rungControl = defineControl('rung', {
  rules: z.enum(RULESET_IDS),
  rung: count.pipe(z.literal(RUNGS)),
});

const game = { game: text };
export const boardControl = defineControl('board', game);
export const ownBoardControl = defineControl('own-board', game);
export const textBoardControl = defineControl('board-text', game);
export const rematchControl = defineControl('rematch', game);
export const exportControl = defineControl('export', game);
export const shareControl = defineControl('share', game);
export const resignControl = defineControl('resign', game);
export const confirmResignControl = defineControl('resign-yes', game);
export const callOffControl = defineControl('call-off', game);
export const cancelResignControl = defineControl('resign-no', {});

/** A board is named by its game's revision, so an old button knows that it is old. */
const board = { game: text, revision: count };
export const moveControl = defineControl('move', { ...board, move: text });
export const previewControl = defineControl('preview', { ...board, previewed: text.optional() });
export const hintControl = defineControl('hint', board);
/** With no count of turns played, the whole game is replayed. `digest` names the moves that led to the board. */
const replay = { ...board, played: count.optional(), digest: text.optional() };
export const replayControl = defineControl('replay', replay);
export const replayStepControl = defineControl('replay-step', { step: count, ...replay });
export const showReplayControl = defineControl('replay-show', replay);
export const makeOfferControl = defineControl('offer', { ...board, kind: z.enum(OFFER_KINDS) });

const reply = { game: text, number: count, reply: z.enum(['yes', 'no']) };
export const answerOfferControls = {
  draw: defineControl('draw', reply),
  takeback: defineControl('takeback', reply),
};
export const myGamesControl = defineControl('games', { page: count });

import { ownBoard } from '../../src/analysis/boards.js';
import { currentPosition, gameOutcome } from '../../src/rules/index.js';
import { gameOf, play } from '../../src/study/viewer.js';
import { refuseTyped, type TypedPractice } from '../study/move.js';
import { saveAndShow } from './board.js';

export const typedAnalysis: TypedPractice = {
  async standing({ deps, person }, id) {
    const saved = await ownBoard(deps, id, person.userId);
    if (!saved.ok) return undefined;
    const { board } = saved.value;
    const game = gameOf(board);
    return gameOutcome(game) ? undefined : { position: currentPosition(game), pending: board.pending };
  },

  async play(context, id, text) {
    const { deps, person } = context;
    const saved = await ownBoard(deps, id, person.userId);
    if (!saved.ok) return saved.refusal;
    const { board } = saved.value;
    const played = play(board, text);
    if (played.ok || 'most' in played.refusal || played.refusal.reason === 'no-turn-left')
      return saveAndShow(context, saved.value, played);
    return refuseTyped(context, played.refusal, {
      position: currentPosition(gameOf(board)),
      pending: board.pending,
    });
  },
};

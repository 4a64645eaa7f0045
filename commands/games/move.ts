import type { Asker, Command, Context, Handled, Options, Suggestion } from '../../src/discord/command.js';
import type { Target } from '../../src/discord/control.js';
import type { Refusal } from '../../src/discord/reply.js';
import { liveGamesOf } from '../../src/games/find.js';
import type { SeatedGame } from '../../src/games/game.js';
import { playMove } from '../../src/games/play.js';
import { currentPosition, readMove, writeMove } from '../../src/rules/index.js';
import { openPractice, type Practice } from '../../src/study/practice.js';
import { typedAnalysis } from '../analysis/typed.js';
import { typedRetry } from '../coach/retry.js';
import { typedPuzzle } from '../puzzles/puzzle.js';
import { moveOption } from '../shared/options.js';
import type { TypedPractice } from '../study/move.js';
import { boardControl, moveControl } from './controls.js';
import { showSaved } from './showing.js';
import { suggestionsAt, suggestMoves } from '../study/suggest-moves.js';
import { actionOf, inLiveGame, onGame } from './which-game.js';

const PRACTICES: Record<Practice['kind'], TypedPractice> = {
  analysis: typedAnalysis,
  puzzle: typedPuzzle,
  retry: typedRetry,
};

async function play(context: Context, game: SeatedGame, text: string, revision?: number): Handled {
  return showSaved(context, await playMove(context.deps, game, actionOf(context, revision), text));
}

/** Where the move cannot be played, the button shows the board. */
function playIn({ id, revision, history, pending }: SeatedGame, options: Options): Target {
  const move = readMove(currentPosition(history), options.getString('move', true), pending);
  return move.ok
    ? moveControl({ game: id, revision, move: writeMove(move.value) })
    : boardControl({ game: id });
}

const playInGame = inLiveGame(
  (context, game, options) => play(context, game, options.getString('move', true)),
  playIn,
);

async function practiceOf({
  deps,
  person,
  place,
}: Asker): Promise<{ typed: TypedPractice; ref: string } | undefined> {
  const practice = await openPractice(deps, person.userId, place.channelId);
  return practice && { typed: PRACTICES[practice.kind], ref: practice.ref };
}

async function suggest(asker: Asker, text: string): Promise<Suggestion[]> {
  const practice = await practiceOf(asker);
  if (!practice || (await liveGamesOf(asker.deps, asker.person.userId, asker.place)).length > 0)
    return suggestMoves(asker, text);
  const standing = await practice.typed.standing(asker, practice.ref);
  return standing ? suggestionsAt(standing, text, asker.t) : [];
}

export const move: Command = {
  path: 'mraha move',
  options: [{ ...moveOption, required: true }],
  async run(context, options) {
    const refusal = await playInGame(context, options);
    const practice = (refusal as Refusal | undefined)?.reason === 'no-game' && (await practiceOf(context));
    return practice ? practice.typed.play(context, practice.ref, options.getString('move', true)) : refusal;
  },
  suggest,
  controls: [onGame(moveControl, (context, game, args) => play(context, game, args.move, args.revision))],
};

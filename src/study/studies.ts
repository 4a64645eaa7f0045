import { importedRecord } from './imports.js';
import { checkReview } from '../coach/hints.js';
import { savedReview } from '../coach/gate.js';
import type { Asker, Context, Handled } from '../discord/command.js';
import { quoted } from '../discord/text.js';
import { gameById } from '../games/find.js';
import { sideOf, type SeatedGame } from '../games/game.js';
import type { Attempt } from '../games/refusals.js';
import { accept, bySide, type GameRecord } from '../rules/index.js';
import { pictureNames } from '../../commands/games/messages/board-scene.js';
import { sceneResult } from '../../commands/games/messages/ending.js';
import { seatName } from '../../commands/games/messages/names.js';
import type { Study } from '../../commands/coach/review-pages.js';

const RESULTS = {
  '1-0': { winner: 'south' },
  '0-1': { winner: 'north' },
  '1/2-1/2': { winner: null },
  '*': undefined,
} as const;

export async function studyOfGame({ deps, person, t }: Asker, game: SeatedGame): Promise<Study> {
  const { id, history, seats, ending } = game;
  return {
    id,
    game: history,
    names: bySide((side) => seatName(seats[side], t)),
    pictureNames: pictureNames(game, t),
    result: sceneResult(ending),
    side: sideOf(game, person.userId),
    isImport: false,
    review: await savedReview(deps, person.userId, id, history),
  };
}

export async function studyOfRecord(
  { deps, person, t }: Asker,
  id: string,
  { game, result, tags }: GameRecord,
): Promise<Study> {
  const written = { south: tags.South, north: tags.North };
  return {
    id,
    game,
    names: bySide((side) => (written[side] ? quoted(written[side]) : t(`side-${side}`))),
    pictureNames: bySide((side) => (written[side] ? { name: written[side] } : undefined)),
    result: RESULTS[result],
    side: undefined,
    isImport: true,
    review: await savedReview(deps, person.userId, id, game),
  };
}

/** A finished game of this place, or an import of the user's. */
export async function studyById(asker: Asker, id: string): Promise<Attempt<Study>> {
  const { deps, place, person } = asker;
  const found = await gameById(deps, id, place);
  if (found.ok) {
    const game = checkReview(found.value);
    return game.ok ? accept(await studyOfGame(asker, game.value)) : game;
  }
  const record = await importedRecord(deps, id, person.userId);
  return record ? accept(await studyOfRecord(asker, id, record)) : found;
}

/** A handler for a control that names a study. */
export function inStudy<Args extends { study: string }>(
  handler: (context: Context, study: Study, args: Args) => Handled,
): (context: Context, args: Args) => Handled {
  return async (context, args) => {
    const study = await studyById(context, args.study);
    return study.ok ? handler(context, study.value, args) : study.refusal;
  };
}

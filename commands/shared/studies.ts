import type { Context, Control, Handled } from '../../src/discord/command.js';
import { sceneResult } from '../../src/discord/views/ending.js';
import type { Study } from '../../src/discord/views/study.js';
import { quoted, seatName } from '../../src/discord/views/words.js';
import { bySide, type GameRecord } from '../../src/rules/index.js';
import { sessionById } from '../../src/sessions/find.js';
import { importedRecord, savedReview } from '../../src/sessions/records.js';
import { sideOf, type Session } from '../../src/sessions/session.js';

const RESULTS = {
  '1-0': { winner: 'south' },
  '0-1': { winner: 'north' },
  '1/2-1/2': { winner: null },
  '*': undefined,
} as const;

export async function studyOfSession({ deps, person, t }: Context, session: Session): Promise<Study> {
  const { id, game, seats, ending } = session;
  return {
    id,
    game,
    names: bySide((side) => seatName(seats[side], t)),
    result: sceneResult(ending),
    bottom: sideOf(session, person.userId) ?? 'south',
    review: await savedReview(deps, id),
  };
}

export async function studyOfRecord(
  { deps, t }: Context,
  id: string,
  { game, result, tags }: GameRecord,
): Promise<Study> {
  const written = { south: tags.South, north: tags.North };
  return {
    id,
    game,
    names: bySide((side) => (written[side] ? quoted(written[side]) : t(`side-${side}`))),
    result: RESULTS[result],
    bottom: 'south',
    review: await savedReview(deps, id),
  };
}

/** A control whose first argument is the id of a finished game of this place, or of the user's import. */
export function studyControl(
  handler: (context: Context, study: Study, ...args: string[]) => Handled,
): Control {
  return async (context, id, ...args) => {
    const { deps, place, person } = context;
    const session = await sessionById(deps, id, place);
    if (session.ok) {
      if (!session.value.ending) return { reason: 'review-unfinished' };
      return handler(context, await studyOfSession(context, session.value), ...args);
    }
    const record = await importedRecord(deps, id, person.userId);
    return record ? handler(context, await studyOfRecord(context, id, record), ...args) : session.refusal;
  };
}

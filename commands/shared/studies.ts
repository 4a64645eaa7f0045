import type { Context, Handled } from '../../src/discord/command.js';
import { sceneResult } from '../../src/discord/views/ending.js';
import type { Study } from '../../src/discord/views/study.js';
import { quoted, seatName } from '../../src/discord/views/words.js';
import { bySide, type GameRecord } from '../../src/rules/index.js';
import { checkReview } from '../../src/sessions/coaching.js';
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

/** A handler for a control that names a finished game of this place, or an import of the user's. */
export function inStudy<Args extends { study: string }>(
  handler: (context: Context, study: Study, args: Args) => Handled,
): (context: Context, args: Args) => Handled {
  return async (context, args) => {
    const { deps, place, person } = context;
    const found = await sessionById(deps, args.study, place);
    if (found.ok) {
      const session = checkReview(found.value);
      return session.ok
        ? handler(context, await studyOfSession(context, session.value), args)
        : session.refusal;
    }
    const record = await importedRecord(deps, args.study, person.userId);
    return record ? handler(context, await studyOfRecord(context, args.study, record), args) : found.refusal;
  };
}

import { excerpt, tagsOf, titleOf, type ListedRecord } from '../rules/index.js';
import type { Translate } from './translate.js';

const NAME_LENGTH = 30;

/** What tells one game of a file from the others. It is someone's own text, and must be shown as such. */
export function recordName(listed: ListedRecord, t: Translate): { name: string; details: string } {
  const { South, North, Event, Round, Date, Result, Rules } = tagsOf(listed);
  const players = [South || t('side-south'), North || t('side-north')].map((name) =>
    excerpt(name, NAME_LENGTH),
  );
  const firstTurns = listed.turns.slice(0, 80).replace(/\{\d*\}?/g, '');
  const untagged = (titleOf(listed) || firstTurns).replace(/\s+/g, ' ').trim();
  const details = [
    Result,
    Round && /^\d/.test(Round) ? t('record-round', { round: Round }) : Round,
    Date,
    Event,
    Rules,
  ];
  return {
    name: South || North || !untagged ? players.join(' – ') : excerpt(untagged, 2 * NAME_LENGTH),
    details: excerpt(details.filter((detail) => detail && detail !== '*').join(' · '), 3 * NAME_LENGTH),
  };
}

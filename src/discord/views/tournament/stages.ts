import type { Translate } from '../../../language/translate.js';
import type { Stage } from '../../../tournaments/play/match.js';
import { poolLetter } from '../../../tournaments/play/progress.js';
import type { Format, Terms } from '../../../tournaments/tournament.js';

/** Where a match belongs, as in "Pool A" or "Semi-final". */
export function stageName(stage: Stage, format: Format, t: Translate): string {
  if (stage.kind === 'knockout')
    return t('tournament-round', { matches: stage.matches, players: 2 * stage.matches });
  return format === 'league'
    ? t('tournament-format-league')
    : t('tournament-pool', { letter: poolLetter(stage.pool) });
}

export function formatAndLength({ format, games }: Terms, t: Translate): string {
  return `${t(`tournament-format-${format}`)} · ${t('tournament-best-of', { games })}`;
}

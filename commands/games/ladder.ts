import { rungAbove, type Rung } from '../../src/computer/index.js';
import type { Context, Handled } from '../../src/discord/command.js';
import { button, buttonRows, menuRows, type Button } from '../../src/discord/components.js';
import { privately } from '../../src/discord/reply.js';
import { ladderOf, MOST_STARS, type RungProgress } from '../../src/games/ladder.js';
import type { Translate } from '../../src/language/translate.js';
import { ANIMALS, ladderPicture } from '../../src/render/index.js';
import type { RulesetId } from '../../src/rules/index.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import { rungControl } from './controls.js';

/** The ladder's opponents by name, its screen, and what a win on it adds to the result. */

export function emblemOf(rung: Rung): (typeof ANIMALS)[number] {
  return ANIMALS[rung - 1]!;
}

export function rungName(rung: Rung, t: Translate): string {
  return t(`animal-${emblemOf(rung)}`);
}

/** For a list of opponents. */
export function rungLabel(rung: Rung, t: Translate): string {
  return `${rung} · ${rungName(rung, t)}`;
}

function writeStars(stars: number): string {
  return '★'.repeat(stars).padEnd(MOST_STARS, '☆');
}

/** The stars held against a rung, and how to win the next. */
function starsLine({ stars, sideToWin }: RungProgress, t: Translate): string {
  return `${writeStars(stars)} ${t('ladder-next-star', { stars, side: sideToWin ?? '' })}`;
}

export function ladderWinLine(progress: RungProgress, t: Translate): string {
  const line = starsLine(progress, t);
  return rungAbove(progress.rung) ? line : `${t('ladder-climbed')}\n${line}`;
}

/** Undefined after a win at the top. */
export function nextRungButton(
  { rung: beaten }: RungProgress,
  rules: RulesetId,
  t: Translate,
): Button | undefined {
  const rung = rungAbove(beaten);
  return (
    rung &&
    button(t('button-next-rung', { name: rungName(rung, t) }), rungControl({ rules, rung }), 'success')
  );
}

export async function showLadder({ deps, person, place, canAttach, t }: Context): Handled {
  const { rungs, rung: current, isClimbed } = await ladderOf(deps, person.userId);
  const { rules } = await defaultsOf(deps, place.guildId);
  const name = rungName(current, t);
  const card = { rungs: rungs.map(({ rung, stars }) => ({ name: rungName(rung, t), stars })), current };
  const picture = canAttach && (await ladderPicture(card, t));
  const opponents = rungs.map((progress) => ({
    label: rungLabel(progress.rung, t),
    description: starsLine(progress, t),
    target: rungControl({ rules, rung: progress.rung }),
  }));
  return privately({
    lines: [isClimbed ? t('ladder-climbed') : t('ladder-standing', { name }), `-# ${t('ladder-stars')}`],
    files: picture ? [{ name: 'ladder.png', data: picture.png, description: picture.altText }] : [],
    rows: [
      ...buttonRows([
        button(t('button-play-rung', { name }), rungControl({ rules, rung: current }), 'success'),
      ]),
      ...menuRows(t('ladder-other-opponent'), opponents),
    ],
  });
}

/** How the coach words games, chances and forced wins. */
import { time, TimestampStyles } from 'discord.js';
import { chancesOf, winIn, type JudgedTurn, type ReviewedPosition } from '../../src/computer/index.js';
import { quoted } from '../../src/discord/text.js';
import type { Translate } from '../../src/language/translate.js';
import { bySide, opponent, type BySide, type Side } from '../../src/rules/index.js';
import type { Study } from '../../src/study/studies.js';
import { seatNames } from '../games/messages/names.js';
import { listed } from '../shared/words.js';

/** What a turn did to its player's chances, and to any forced win. */
export function costOf({ side, before, after }: JudgedTurn, t: Translate): string {
  const [missed, allowed] = [winIn(side, before), winIn(opponent(side), after)];
  const cost = t('review-cost', { before: chancesOf(side, before), after: chancesOf(side, after) });
  const wins = [
    ...(missed ? [t('review-missed-win', { turns: missed })] : []),
    ...(allowed ? [t('review-allowed-win', { turns: allowed })] : []),
  ];
  return wins.length > 0 ? t('review-cost-and-wins', { cost, wins: listed(wins, t) }) : cost;
}

/** Nothing is said of a game that is over, since its picture shows the result. */
export function standingOf(
  position: ReviewedPosition,
  toMove: Side,
  names: BySide<string>,
  t: Translate,
): string | false {
  const { forcedWin, line } = position;
  if (line.length === 0) return false;
  if (!forcedWin) {
    return t('review-chances', {
      ...names,
      southChances: chancesOf('south', position),
      northChances: chancesOf('north', position),
    });
  }
  const facts = { side: names[forcedWin.winner], turns: forcedWin.turns };
  return forcedWin.winner === toMove
    ? t('review-wins-by', { ...facts, pit: line[0]!.slice(0, 2), move: quoted(line[0]!) })
    : t('review-wins-anyway', facts);
}

/** What the best turn is worth, as the end of a sentence. */
export function meritOf({ side, before }: JudgedTurn, t: Translate): string {
  const turns = winIn(side, before);
  return turns
    ? t('review-merit-win', { turns })
    : t('review-merit-chances', { chances: chancesOf(side, before) });
}

/** The players' names, ready to stand in a message. A record may not name its players. */
export function namesIn({ seated, tags }: Study, t: Translate): BySide<string> {
  const written = { south: tags.South, north: tags.North };
  return seated
    ? seatNames(seated, t)
    : bySide((side) => (written[side] ? quoted(written[side]) : t(`side-${side}`)));
}

/** Says which game a page belongs to. */
export function gameLine(study: Study, t: Translate): string {
  const { seated, tags } = study;
  const date = seated
    ? time(Math.floor(seated.createdAt / 1000), TimestampStyles.ShortDate)
    : tags.Date && quoted(tags.Date);
  return `-# ${[t('review-of', namesIn(study, t)), date].filter(Boolean).join(' · ')}`;
}

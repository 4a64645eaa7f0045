import { time, TimestampStyles } from 'discord.js';
import { SAFE_TURNS, type Puzzle } from '../../src/computer/index.js';
import { relativeTime } from '../../src/discord/text.js';
import type { Translate } from '../../src/language/translate.js';
import type { PuzzleVerdict } from '../../src/puzzles/exercise.js';
import { endOfDay, lastChance, type Daily } from '../../src/puzzles/streaks.js';
import { opponent } from '../../src/rules/index.js';
import type { Try } from '../../src/study/exercise.js';
import { DAY } from '../../src/time.js';

/** `day` is 0 unless it is a daily puzzle. A lasting message gives the date, since "today" would go stale. */
export function puzzleTitle({ id, difficulty }: Puzzle, day: number | 'today', t: Translate): string {
  const facts = { difficulty: t(`difficulty-${difficulty}`) };
  if (day === 'today') return t('puzzle-daily-title', facts);
  if (day === 0) return t('puzzle-title', { ...facts, number: String(id) });
  const date = new Date(day * DAY);
  const month = date.toLocaleString(t.language, { month: 'long', timeZone: 'UTC' });
  return t('puzzle-dated-title', { ...facts, day: date.getUTCDate(), month });
}

export function puzzleTask({ goal, position, turns }: Puzzle, t: Translate): string {
  return t(`puzzle-task-${goal}`, { side: t(`side-${position.toMove}`), turns });
}

/** In the reader's own time zone. */
export function deadlineLine(deadline: number, t: Translate): string {
  const clock = time(Math.floor(deadline / 1000), TimestampStyles.ShortTime);
  return t('puzzle-deadline', { clock, relative: relativeTime(deadline) });
}

/** Until when a daily puzzle counts, and what it does for the streak. */
export function dailyLines(day: number, { when, streak }: Daily, t: Translate): (string | false)[] {
  if (!streak) return [t('puzzle-closed')];
  const { days, best, isKept } = streak;
  if (isKept) {
    const next =
      when === 'today' ? t('puzzle-next', { next: relativeTime(endOfDay(day)) }) : t('puzzle-next-is-out');
    return [`${t('puzzle-streak-kept', { days, best })} ${next}`];
  }
  return [
    deadlineLine(when === 'today' ? endOfDay(day) : lastChance(day), t),
    days > 0 && t('puzzle-streak', { days }),
  ];
}

/** The task, or what the solver's latest turn means for it. */
export function verdictLine(puzzle: Puzzle, { verdict, shown }: Try<PuzzleVerdict>, t: Translate): string {
  if (!verdict) return puzzleTask(puzzle, t);
  const { goal, position } = puzzle;
  const facts = { turns: verdict.turnsLeft, side: t(`side-${opponent(position.toMove)}`) };
  if (verdict.state === 'failed') return t(`puzzle-failed-${goal}`, facts);
  if (verdict.state === 'going') return t(shown === 'latest' ? 'puzzle-going-shown' : 'puzzle-going', facts);
  const solved = t(shown ? 'puzzle-shown' : 'puzzle-solved');
  return goal === 'win' ? solved : `${solved} ${t('puzzle-held', { turns: SAFE_TURNS })}`;
}

import { dailyPuzzle } from '../../src/computer/index.js';
import type { Drawer } from '../../src/discord/outbound/news.js';
import { DEFAULT_LANGUAGE, translator } from '../../src/language/translate.js';
import { readPuzzlePostId } from '../../src/puzzles/daily-posts.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import { posterView } from './poster.js';

export const drawPuzzle: Drawer = async (deps, id) => {
  const { guildId, day } = readPuzzlePostId(id);
  const t = translator((await defaultsOf(deps, guildId)).language ?? DEFAULT_LANGUAGE);
  return { view: posterView(dailyPuzzle(day), day, t), method: 'edit', isFinal: true };
};

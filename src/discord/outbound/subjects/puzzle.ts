import { dailyPuzzle } from '../../../computer/index.js';
import { DEFAULT_LANGUAGE, translator } from '../../../language/translate.js';
import { defaultsOf } from '../../../sessions/preferences.js';
import { readPuzzlePostId } from '../../../sessions/puzzle-channels.js';
import { posterView } from '../../views/puzzle/poster.js';
import type { Drawer } from '../news.js';

export const drawPuzzle: Drawer = async (deps, id) => {
  const { guildId, day } = readPuzzlePostId(id);
  const t = translator((await defaultsOf(deps, guildId)).language ?? DEFAULT_LANGUAGE);
  return { view: posterView(dailyPuzzle(day), day, t), method: 'edit', isFinal: true };
};

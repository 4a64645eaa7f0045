import { DateTime } from 'luxon';
import { on, type Context, type ControlHandler } from '../../src/discord/command.js';
import { costly } from '../../src/discord/inbound/costly.js';
import type { File } from '../../src/discord/message.js';
import { privately, slowly, type Reply } from '../../src/discord/reply.js';
import { sideOf, type Ending, type SeatedGame } from '../../src/games/game.js';
import { gamePortrait, type Scene } from '../../src/render/index.js';
import { currentPosition, gameOutcome, traceMove, writeMove } from '../../src/rules/index.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import { shareControl } from './controls.js';
import { pictureNames } from './messages/board-scene.js';
import { sceneResult } from './messages/ending.js';
import { inNamedGame } from './which-game.js';

/** Share, on a result: pictures to save and send on to another chat. */

/** The last turn is drawn only if it won the game. After a resignation, its path would suggest that it had. */
function finalScene({ person, t }: Context, game: SeatedGame, ending: Ending): Scene {
  const { turns, positions } = game.history;
  const isWonOnBoard = Boolean(gameOutcome(game.history)?.winner);
  return {
    position: currentPosition(game.history),
    bottom: sideOf(game, person.userId) ?? ending.winner ?? 'south',
    names: pictureNames(game, t),
    trace: isWonOnBoard ? traceMove(positions.at(-2)!, turns.at(-1)!) : undefined,
    result: sceneResult(ending),
  };
}

async function portrait(
  { deps, place, t }: Context,
  game: SeatedGame,
  ending: Ending,
  scene: Scene,
): Promise<File> {
  const subtitle = t('picture-game', {
    rules: t(`rules-${scene.position.rules}`),
    turns: game.history.turns.length,
    how: t(`game-by-${ending.reason}`),
  });
  const { timeZone } = await defaultsOf(deps, place.guildId);
  const footer = DateTime.fromMillis(ending.at, { zone: timeZone, locale: t.language }).toFormat('DDD');
  const { png, altText } = await gamePortrait(scene, { subtitle, footer }, t);
  return { name: 'mraha.png', data: png, description: altText };
}

async function winningTurn({ animator, t }: Context, scene: Scene): Promise<File[]> {
  if (!scene.trace) return [];
  const data = await animator.gif({ kind: 'turns', traces: [scene.trace], scene, language: t.language });
  return [
    { name: 'mraha.gif', data, description: t('replay-turn-alt', { moves: writeMove(scene.trace.move) }) },
  ];
}

function shareGame(context: Context, game: SeatedGame): Reply {
  const { ending } = game;
  if (!ending) return { reason: 'share-unfinished' };
  const scene = finalScene(context, game, ending);
  return slowly(async () => {
    const files = [await portrait(context, game, ending, scene), ...(await winningTurn(context, scene))];
    return privately({ lines: [context.t('share-done', { pictures: files.length })], files });
  });
}

export const share: ControlHandler = on(shareControl, costly(inNamedGame(shareGame), 'animator'));

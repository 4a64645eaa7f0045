import type { Asker, Feature } from '../../../src/discord/command.js';
import { button, buttonRows } from '../../../src/discord/components.js';
import type { Target } from '../../../src/discord/control.js';
import type { MessageView } from '../../../src/discord/message.js';
import { privately } from '../../../src/discord/reply.js';
import { quoted } from '../../../src/discord/text.js';
import { computerSide, sideOf, type SeatedGame } from '../../../src/games/game.js';
import type { GameRefusal } from '../../../src/games/refusals.js';
import { wordRefusal } from '../../../src/language/refusals.js';
import type { Translate } from '../../../src/language/translate.js';
import { currentPosition, type MoveRefusal } from '../../../src/rules/index.js';
import { moveRows, nextMoves } from '../../shared/move-buttons.js';
import { quotedMove } from '../../shared/words.js';
import { boardControl, moveControl, resignControl } from '../controls.js';
import { isHere, showGame, watchGame } from '../showing.js';
import { damagedView } from './board-view.js';
import { linkToGame } from './links.js';
import { gameLabel, seatName } from './names.js';

type Reason<Name> = GameRefusal & { reason: Name };

/** Five rows of two. */
const GAMES_OFFERED = 10;

/** Names the rule, then lists what is legal, ready to press. `targetOf` says what pressing one does. */
export function illegalMoveView(
  why: MoveRefusal,
  game: SeatedGame,
  targetOf: (move: string) => Target,
  t: Translate,
): MessageView {
  const position = currentPosition(game.history);
  const legal = nextMoves(position, game.pending);
  const moves = why.reason === 'which-direction' ? legal.filter((move) => move.pit === why.pit) : legal;
  return {
    lines: [
      wordRefusal(why, t, quoted),
      t('refusal-legal-moves', { moves: moves.map(quotedMove).join(', ') }),
    ],
    rows: moveRows(position, moves, targetOf, t),
  };
}

/** Links to the game in the way, and offers a way on. */
async function alreadyPlayingView(
  { userId, game, lacksThreads }: Reason<'already-playing'>,
  { deps, person, t }: Asker,
): Promise<MessageView> {
  const link = await linkToGame(deps, game, userId);
  const advice = lacksThreads && `-# ${t('threads-missing')}`;
  if (userId !== person.userId)
    return {
      lines: [
        t('refusal-opponent-playing', { player: seatName(game.seats[sideOf(game, userId)!], t), link }),
        advice,
      ],
    };
  const againstComputer = computerSide(game) !== undefined;
  return {
    lines: [
      t('refusal-already-playing', { link }),
      t(againstComputer ? 'way-on-computer' : 'way-on-thread'),
      advice,
    ],
    rows: buttonRows([
      button(t('button-board'), boardControl({ game: game.id }), 'primary'),
      againstComputer && button(t('button-close-game'), resignControl({ game: game.id }), 'danger'),
    ]),
  };
}

function whichGameView(
  { reason, games }: { reason: string; games: readonly { game: SeatedGame; target: Target }[] },
  { t }: Asker,
): MessageView {
  const buttons = games
    .slice(-GAMES_OFFERED)
    .map(({ game, target }) =>
      button(
        t('game-label-long', { game: gameLabel(game, t), turns: game.history.turns.length + 1 }),
        target,
        'primary',
      ),
    );
  return { lines: [t(`refusal-${reason}`)], rows: buttonRows(buttons, 2) };
}

export const GAME_REFUSALS: Feature['refusals'] = {
  'illegal-move': ({ why, game }: Reason<'illegal-move'>, { t }) =>
    illegalMoveView(why, game, (move) => moveControl({ game: game.id, revision: game.revision, move }), t),
  'already-playing': alreadyPlayingView,
  'which-game': whichGameView,
  'admin-which-game': whichGameView,
  'game-damaged': async ({ game }: Reason<'game-damaged'>, { referee, t }) => {
    await referee.setAside(game);
    return damagedView(game, t);
  },
  // A board that the channel has yet to get is posted now. Otherwise the player is shown one in private.
  'board-unseen': async ({ game }: Reason<'board-unseen'>, asker) => {
    const lead = asker.t('refusal-board-unseen');
    return game.shownAt === null && isHere(asker, game)
      ? [showGame(asker, game), privately({ lines: [lead] })]
      : watchGame(asker, game, { lead });
  },
};

import { userMention } from 'discord.js';
import type { Asker } from '../../../src/discord/command.js';
import { button, buttonRows } from '../../../src/discord/components.js';
import type { Target } from '../../../src/discord/control.js';
import type { MessageView } from '../../../src/discord/message.js';
import type { Refusal } from '../../../src/discord/refusals.js';
import { computerSide, type SeatedGame } from '../../../src/games/game.js';
import { wordRefusal } from '../../../src/language/refusals.js';
import type { Translate } from '../../../src/language/translate.js';
import { currentPosition, type MoveRefusal } from '../../../src/rules/index.js';
import { moveRows, nextMoves } from '../../shared/move-buttons.js';
import { gameLabel, quoted, quotedMove } from '../../shared/words.js';
import { fullTime } from '../../tournaments/messages/words.js';
import { boardControl, moveControl, resignControl } from '../controls.js';
import { damagedView } from './board-view.js';
import { linkToGame } from './links.js';

type Reason<Name> = Extract<Refusal, { reason: Name }>;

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
  const link = await linkToGame(deps, game);
  const advice = lacksThreads && `-# ${t('threads-missing')}`;
  if (userId !== person.userId)
    return { lines: [t('refusal-opponent-playing', { player: userMention(userId), link }), advice] };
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

function whichGameView({ games }: Reason<'which-game'>, t: Translate): MessageView {
  const buttons = games
    .slice(-GAMES_OFFERED)
    .map(({ game, target }) =>
      button(
        t('game-label-long', { game: gameLabel(game, t), turns: game.history.turns.length + 1 }),
        target,
        'primary',
      ),
    );
  return { lines: [t('refusal-which-game')], rows: buttonRows(buttons, 2) };
}

export async function refusalView(refusal: Refusal, asker: Asker): Promise<MessageView> {
  const { t } = asker;
  switch (refusal.reason) {
    case 'illegal-move': {
      const { id: game, revision } = refusal.game;
      return illegalMoveView(refusal.why, refusal.game, (move) => moveControl({ game, revision, move }), t);
    }
    case 'already-playing':
      return alreadyPlayingView(refusal, asker);
    case 'which-game':
      return whichGameView(refusal, t);
    case 'game-damaged':
      return damagedView(refusal.game, t);
    case 'tournament-not-entered':
    case 'tournament-out':
      return { lines: [t(`refusal-${refusal.reason}`, { player: userMention(refusal.userId) })] };
    case 'tournament-start-past':
      return { lines: [t('refusal-tournament-start-past', { time: fullTime(refusal.at) })] };
    default:
      return { lines: [wordRefusal(refusal, t, quoted)] };
  }
}

import { userMention } from 'discord.js';
import { wordRefusal, type Reasoned } from '../../language/refusals.js';
import type { Translate } from '../../language/translate.js';
import { currentPosition, type MoveRefusal } from '../../rules/index.js';
import type { SessionRefusal } from '../../sessions/refusals.js';
import { computerSide, type Session } from '../../sessions/session.js';
import type { Asker } from '../command.js';
import { button, buttonRows } from '../controls.js';
import type { View } from '../view.js';
import { moveRows, nextMoves } from './moves.js';
import { linkToGame, quoted, quotedMove } from './words.js';

/** Names the rule, then lists what is legal, ready to press. */
function illegalMoveView(why: MoveRefusal, session: Session, t: Translate): View {
  const position = currentPosition(session.game);
  const legal = nextMoves(position, session.pending);
  const moves = why.reason === 'which-direction' ? legal.filter((move) => move.pit === why.pit) : legal;
  return {
    lines: [
      wordRefusal(why, t, quoted),
      t('refusal-legal-moves', { moves: moves.map(quotedMove).join(', ') }),
    ],
    rows: moveRows(position, moves, ['move', session.id, session.revision], t),
  };
}

/** Links to the game in the way, and offers a way on. */
function alreadyPlayingView(userId: string, session: Session, { person, t }: Asker): View {
  const link = linkToGame(session);
  if (userId !== person.userId)
    return { lines: [t('refusal-opponent-playing', { player: userMention(userId), link })] };
  const againstComputer = computerSide(session) !== undefined;
  return {
    lines: [t('refusal-already-playing', { link }), t(againstComputer ? 'way-on-computer' : 'way-on-thread')],
    rows: buttonRows([
      button(t('button-board'), ['board', session.id], 'primary'),
      againstComputer && button(t('button-close-game'), ['resign', session.id], 'danger'),
    ]),
  };
}

export function refusalView(refusal: Reasoned, asker: Asker): View {
  const known = refusal as SessionRefusal;
  if (known.reason === 'illegal-move') return illegalMoveView(known.why, known.session, asker.t);
  if (known.reason === 'already-playing') return alreadyPlayingView(known.userId, known.session, asker);
  return { lines: [wordRefusal(refusal, asker.t, quoted)] };
}

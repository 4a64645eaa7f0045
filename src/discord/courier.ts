import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Computer } from '../computer/index.js';
import type { Dependencies } from '../dependencies.js';
import { scopeOf } from '../sessions/place.js';
import { claim, noteShown, settle } from '../sessions/owed.js';
import { closeGamesIn, playComputerTurn } from '../sessions/play.js';
import { computerSide, isComputerToMove, sideToMove, type Session } from '../sessions/session.js';
import type { Posted } from './answer.js';
import { isMalformed, isPlaceGone, isRefused } from './errors.js';
import type { Mailbox } from './mailbox.js';
import type { Tasks } from './tasks.js';
import type { Tidier } from './tidy.js';
import { boardView, reminderView, type BoardView } from './views/board.js';

/** Gets every saved board to its players, and the computer to move. */
export interface Courier {
  /** Shows the board by one of an interaction's ways of answering. If that fails, it stays owed. */
  show(session: Session, send: (view: BoardView) => Promise<Posted>): Promise<void>;
  /** Sees, unprompted and in the background, to whatever the game is owed. */
  attend(session: Session): void;
  /** How many games are being seen to. */
  load(): number;
  /** Keeps the token of a message that may need tidying. */
  readonly remember: Mailbox['remember'];
  readonly tidy: Tidier['add'];
}

export interface CourierParts {
  readonly deps: Dependencies;
  readonly computer: Computer;
  readonly mailbox: Mailbox;
  readonly tidier: Tidier;
  readonly tasks: Tasks;
  readonly log: Logger;
  /** The least time a player's own turn stays in view before the computer's reply replaces it. */
  readonly replyPause: number;
}

export function createCourier({
  deps,
  computer,
  mailbox,
  tidier,
  tasks,
  log,
  replyPause,
}: CourierParts): Courier {
  /** The boards in hand here. Other processes are held off by `dueAt`; this spares doing slow work twice. */
  const inHand = new Set<string>();
  const keyOf = ({ id, revision }: Session): string => `${id}:${revision}`;

  async function holding(session: Session, work: () => Promise<void>): Promise<void> {
    // The same board may be shown again while its reply is being thought about.
    const isFirst = !inHand.has(keyOf(session));
    inHand.add(keyOf(session));
    try {
      await work();
    } finally {
      if (isFirst) inHand.delete(keyOf(session));
    }
  }

  function inBackground(session: Session, work: () => Promise<void>): void {
    if (!inHand.has(keyOf(session))) tasks.run('see to a game', () => holding(session, work));
  }

  async function recordShown(
    session: Session,
    view: BoardView,
    messageId: string,
  ): Promise<Session | undefined> {
    const { session: saved, outdated } = await noteShown(deps, session, { id: messageId, line: view.line });
    if (outdated)
      tidier.add(session.place, outdated.id, {
        t: view.t,
        lines: [outdated.line ?? view.t('board-earlier')],
      });
    return saved;
  }

  async function post(session: Session, inPlace: boolean): Promise<void> {
    const after = session.message?.id;
    if (session.owed === 'reminder') {
      await mailbox.post(session.place, reminderView(session), { after, nonce: `${keyOf(session)}r` });
      return settle(deps, session, { stillOwed: false });
    }
    const view = boardView(session, deps.now());
    const edited = inPlace && after && (await mailbox.editByToken(after, view));
    const messageId = edited
      ? after
      : await mailbox.post(session.place, view, { after, nonce: keyOf(session) });
    await (messageId ? recordShown(session, view, messageId) : settle(deps, session, { stillOwed: true }));
  }

  /** An outage is left to throw: the game stays due, and is tried again. */
  async function deliver(session: Session, inPlace = false): Promise<void> {
    try {
      await post(session, inPlace);
    } catch (error) {
      if (!isRefused(error)) throw error;
      log[isMalformed(error) ? 'error' : 'info']({ err: error, game: session.id }, 'Discord refused a post');
      await settle(deps, session, { stillOwed: session.owed === 'board' });
      if (isPlaceGone(error)) await closeGamesIn(deps, scopeOf(session.place), session.place.channelId);
    }
  }

  async function reply(session: Session, pause: number): Promise<void> {
    const seat = session.seats[sideToMove(session)];
    if (seat.kind !== 'computer') return;
    const seed = Math.floor(deps.random() * 2 ** 32);
    const [turn] = await Promise.all([computer.chooseTurn(session.game, seat.level, seed), sleep(pause)]);
    const played = await playComputerTurn(deps, session, turn);
    // If the player's own turn never appeared, the old message may be far up the channel.
    if (played) await holding(played, () => deliver(played, session.owed === null));
  }

  function attend(session: Session): void {
    inBackground(session, async () => {
      const claimed = await claim(deps, session);
      // A reply taken up here is late already, and needs no pause.
      if (claimed) await (isComputerToMove(claimed) ? reply(claimed, 0) : deliver(claimed));
    });
  }

  return {
    async show(session, send) {
      const view = boardView(session, deps.now());
      let shown: Session | undefined;
      await holding(session, async () => {
        const posted = await send(view);
        // An opponent who cannot see the board is still owed it, and must not be timed.
        if (posted.isPrivate && !computerSide(session)) return;
        mailbox.remember(posted);
        shown = await recordShown(session, view, posted.id);
      }).catch((error: unknown) => log.warn({ err: error, game: session.id }, 'a saved board is still owed'));
      const thinking = shown && isComputerToMove(shown) ? shown : undefined;
      if (thinking) inBackground(thinking, () => reply(thinking, replyPause));
    },
    attend,
    load: () => inHand.size,
    remember: (posted) => mailbox.remember(posted),
    tidy: (...message) => tidier.add(...message),
  };
}

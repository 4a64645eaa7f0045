/** The private screen from which an organiser or a player reaches all that they may do to a tournament. */
import type { Context } from '../../src/discord/command.js';
import { actionMenu, button, buttonRows, type Button, type MenuItem } from '../../src/discord/components.js';
import type { Target } from '../../src/discord/control.js';
import type { MessageView } from '../../src/discord/message.js';
import { inPrivate, type Reply } from '../../src/discord/reply.js';
import type { Translate } from '../../src/language/translate.js';
import { officialOf } from '../../src/tournaments/actor.js';
import { canUndoDraw } from '../../src/tournaments/decisions.js';
import { entrantKey, takesEntries } from '../../src/tournaments/entries.js';
import { isStillIn, progressOf } from '../../src/tournaments/progress.js';
import {
  isOnWood,
  isOpen,
  MIN_PLAYERS,
  seedOf,
  sitsOut,
  withdrawalOf,
  type Seed,
  type Tournament,
} from '../../src/tournaments/tournament.js';
import { closingLines } from './announcements.js';
import { entrantsLine, progressLine, startLines } from './card.js';
import {
  addControl,
  cancelControl,
  clubControl,
  joinControl,
  leaveControl,
  ownResultControl,
  panelControl,
  playersControl,
  restControl,
  resultsControl,
  seasonControl,
  settingsControl,
  standingsControl,
  startControl,
  stopControl,
  undoDrawControl,
} from './controls.js';
import { actorOf } from './handlers.js';
import { nextButton } from './round-post.js';
import { termsLine, titleLine } from './words.js';

type Item = MenuItem | false;

/** Sitting the next round of a Swiss out, or playing it after all. */
export function restItem(tournament: Tournament, player: Seed, t: Translate): Item {
  if (tournament.phase !== 'playing' || !takesEntries(tournament) || withdrawalOf(tournament, player))
    return false;
  const round = tournament.round + 1;
  const isResting = sitsOut(tournament, player, round);
  const user = entrantKey(tournament.entrants[player]!);
  return {
    label: t(isResting ? 'button-tournament-play-round' : 'button-tournament-rest', { round }),
    target: restControl({ tournament: tournament.id, user, round, rests: Number(!isResting) }),
  };
}

export function buttonOf(item: Item, style?: Parameters<typeof button>[2]): Button | false {
  return item && button(item.label, item.target, style);
}

/** Starts the tournament, or takes back a start that came too soon. */
export function startButton(tournament: Tournament, t: Translate): Button | false {
  const { id, phase, entrants } = tournament;
  if (canUndoDraw(tournament))
    return button(t('button-tournament-undo-draw'), undoDrawControl({ tournament: id }));
  const canStart = phase === 'entries' && entrants.length >= MIN_PLAYERS;
  return canStart && button(t('button-tournament-start'), startControl({ tournament: id }), 'success');
}

export function backButton({ id }: Tournament, t: Translate): Button {
  return button(t('button-tournament-panel'), panelControl({ tournament: id }));
}

/** `news` says what the reader has just done. */
export async function panelView(
  context: Context,
  tournament: Tournament,
  news?: string,
): Promise<MessageView> {
  const { deps, person, t } = context;
  if (tournament.damage) return { lines: [t('refusal-tournament-damaged')] };
  const { phase, round } = tournament;
  const about = { tournament: tournament.id };
  const item = (key: string, target: Target): MenuItem => ({ label: t(`button-tournament-${key}`), target });
  const isOfficial = officialOf(tournament, actorOf(context)) !== undefined;
  const progress = tournament.startedAt === null ? undefined : progressOf(tournament);
  const player = seedOf(tournament, person.userId);
  const isIn =
    player !== undefined && isOpen(tournament) && (!progress || isStillIn(tournament, progress, player));
  const isPlaying = progress !== undefined && phase === 'playing';

  const lacksPlayers = tournament.entrants.length < MIN_PLAYERS;
  const officials = [
    startButton(tournament, t),
    isPlaying && isOnWood(tournament) && nextButton(tournament, progress, t),
    progress !== undefined && phase !== 'cancelled' && buttonOf(item('results', resultsControl(about))),
    takesEntries(tournament) && buttonOf(item('add', addControl(about)), lacksPlayers ? 'primary' : 'plain'),
    phase === 'entries' && buttonOf(item('settings', settingsControl(about))),
  ];
  const more: Item[] = [
    player === undefined && takesEntries(tournament) && item('join', joinControl(about)),
    isIn && isPlaying && isOnWood(tournament) && item('own-result', ownResultControl(about)),
    isIn && restItem(tournament, player, t),
    isIn && item('leave', leaveControl(about)),
    progress !== undefined && item('standings', standingsControl(about)),
    tournament.season !== null && { label: t('button-season'), target: seasonControl({}) },
    isOfficial &&
      phase !== 'cancelled' &&
      tournament.entrants.length > 0 &&
      item('players', playersControl(about)),
    isOfficial && isPlaying && progress.roundsToPair > 0 && item('stop', stopControl({ ...about, round })),
    isOfficial && isOpen(tournament) && item('cancel', cancelControl(about)),
    item('list', clubControl({})),
  ];
  const state =
    phase === 'entries'
      ? [...(await startLines(deps, tournament, t)), entrantsLine(tournament, t)]
      : isPlaying
        ? [progressLine(tournament, progress, t)]
        : closingLines(tournament, t);
  return {
    lines: [news, titleLine(tournament, t), termsLine(tournament, t), ...state],
    rows: [...buttonRows(isOfficial ? officials : []), ...actionMenu(t('tournament-pick-action'), more)],
  };
}

export async function showPanel(context: Context, tournament: Tournament, news?: string): Promise<Reply> {
  return inPrivate(await panelView(context, tournament, news));
}

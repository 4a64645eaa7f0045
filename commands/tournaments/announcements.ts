/** What a tournament tells its channel: each withdrawal and result set by hand, and how it ended. */
import type { WordedView } from '../../src/discord/message.js';
import type { Translate } from '../../src/language/translate.js';
import { poolWith, progressOf } from '../../src/tournaments/progress.js';
import { podiumOf } from '../../src/tournaments/ranking.js';
import {
  isOpen,
  type Incident,
  type Ruling,
  type Seed,
  type Tournament,
} from '../../src/tournaments/tournament.js';
import { writeScore } from '../../src/tournaments/typing/score.js';
import { podiumSheet } from './pages.js';
import { pictureOf } from './pictures/index.js';
import { nameOf, playerName, stageName, titleLine } from './words.js';

function userIdsOf({ entrants }: Tournament, players: readonly Seed[]): string[] {
  return players.flatMap((player) => entrants[player]?.person?.userId ?? []);
}

export function isStruck(tournament: Tournament, player: Seed): boolean {
  return poolWith(progressOf(tournament), player)?.struck.includes(player) ?? false;
}

export function resultLine(
  tournament: Tournament,
  { matchId, players, score }: Ruling,
  t: Translate,
): string {
  const match = progressOf(tournament).matches.find(({ id }) => id === matchId)!;
  return t(score[0] + score[1] > 0 ? 'tournament-result' : 'tournament-result-neither', {
    stage: stageName(match.stage, t),
    one: playerName(tournament, players[0], t),
    other: playerName(tournament, players[1], t),
    score: writeScore(score),
  });
}

export function incidentView(tournament: Tournament, incident: Incident, t: Translate): WordedView {
  const name = nameOf(tournament);
  if (incident.kind === 'ruling') {
    const line = t('tournament-ruling', {
      by: incident.by,
      name,
      result: resultLine(tournament, incident, t),
    });
    return { t, lines: [line], ping: userIdsOf(tournament, incident.players) };
  }
  const { player, cause } = incident;
  return {
    t,
    lines: [
      t('tournament-withdrawal', { by: cause, name, player: playerName(tournament, player, t) }),
      `-# ${t(isStruck(tournament, player) ? 'tournament-was-struck' : 'tournament-was-forfeited')}`,
    ],
    ping: cause === 'left' ? [] : userIdsOf(tournament, [player]),
  };
}

/** How a tournament ended, in a line. */
export function closingLine(tournament: Tournament, t: Translate): string {
  const { cancellation, entrants } = tournament;
  if (cancellation) return t('tournament-cancelled', { by: cancellation, name: nameOf(tournament) });
  const champion = entrants.findIndex(({ medal }) => medal === 1);
  return champion < 0
    ? t('tournament-no-champion')
    : t('tournament-champion', { player: playerName(tournament, champion, t) });
}

export async function closingView(tournament: Tournament, t: Translate): Promise<WordedView> {
  if (isOpen(tournament)) return { t, lines: [t('tournament-reopened', { name: nameOf(tournament) })] };
  if (tournament.cancellation) return { t, lines: [closingLine(tournament, t)] };
  const progress = progressOf(tournament);
  const podium = podiumOf(tournament, progress);
  return {
    t,
    lines: [
      titleLine(tournament, t),
      closingLine(tournament, t),
      ...podium
        .slice(1)
        .map(({ rank, player }) =>
          t('tournament-medal', { rank, holder: playerName(tournament, player, t) }),
        ),
      `-# ${t('tournament-podium-footer')}`,
    ],
    files: podium.length > 0 ? [await pictureOf(podiumSheet(tournament, progress, t), t)] : [],
    ping: userIdsOf(
      tournament,
      podium.map(({ player }) => player),
    ),
  };
}

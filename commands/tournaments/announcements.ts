/** What a tournament tells its channel, besides its card and its rounds. */
import { userMention } from 'discord.js';
import { chunks } from '../../src/chunks.js';
import { button, buttonRows } from '../../src/discord/components.js';
import type { WordedView } from '../../src/discord/message.js';
import type { Translate } from '../../src/language/translate.js';
import { entrantKey } from '../../src/tournaments/entries.js';
import { CALLED_A_POST, reopeningsOf } from '../../src/tournaments/news.js';
import { isStruck, progressOf } from '../../src/tournaments/progress.js';
import { podiumOf } from '../../src/tournaments/ranking.js';
import {
  championOf,
  incidentsOf,
  isOpen,
  type Clearing,
  type Incident,
  type Ruling,
  type Tournament,
  type Withdrawal,
} from '../../src/tournaments/tournament.js';
import { writeScore } from '../../src/tournaments/typing/score.js';
import {
  panelControl,
  reinstateControl,
  seasonControl,
  sharePodiumControl,
  standingsControl,
} from './controls.js';
import { podiumSheet } from './pages.js';
import { pictureOf } from './pictures/index.js';
import { calledName, fullTime, matchPlace, nameOf, playerName, titleLine, userIdsOf } from './words.js';

export function resultLine(
  tournament: Tournament,
  incident: Ruling | Clearing,
  t: Translate,
  name: typeof calledName = playerName,
): string {
  const progress = progressOf(tournament);
  const match = progress.matches.find(({ id }) => id === incident.matchId)!;
  const [one, other] = incident.players.map((player) => name(tournament, player, t));
  const facts = { stage: matchPlace(tournament, progress, match, t), one: one!, other: other! };
  if (incident.kind === 'clearing') return t('tournament-result-none', facts);
  const { score } = incident;
  return t(score[0] + score[1] > 0 ? 'tournament-result' : 'tournament-result-neither', {
    ...facts,
    score: writeScore(score),
  });
}

/** What a correction has done, or `would` do, to a finished tournament. */
export function effectLine(
  tournament: Tournament,
  incident: Incident,
  tense: 'did' | 'would',
  t: Translate,
): string | false {
  const effect = 'effect' in incident && incident.effect;
  if (effect !== 'title') return effect === 'reopening' && t('tournament-effect-reopening', { tense });
  const champion = championOf(tournament);
  return champion === undefined
    ? t('tournament-effect-no-title', { tense })
    : t('tournament-effect-title', { tense, player: playerName(tournament, champion, t) });
}

function withdrawalView(tournament: Tournament, { player, cause }: Withdrawal, t: Translate): WordedView {
  const isCalled = cause !== 'left';
  const named = (isCalled ? calledName : playerName)(tournament, player, t);
  const user = entrantKey(tournament.entrants[player]!);
  return {
    t,
    lines: [
      t('tournament-withdrawal', { by: cause, name: nameOf(tournament), player: named }),
      `-# ${t(isStruck(tournament, player) ? 'tournament-was-struck' : 'tournament-was-forfeited')}`,
    ],
    ping: isCalled ? userIdsOf(tournament, [player]) : [],
    rows: buttonRows([
      cause === 'absent' &&
        button(t('button-tournament-reinstate'), reinstateControl({ tournament: tournament.id, user })),
    ]),
  };
}

export function incidentView(
  tournament: Tournament,
  incident: Incident,
  t: Translate,
): WordedView | undefined {
  const name = nameOf(tournament);
  const effect = effectLine(tournament, incident, 'did', t);
  switch (incident.kind) {
    case 'withdrawal':
      return withdrawalView(tournament, incident, t);
    case 'reinstatement': {
      const player = calledName(tournament, incident.player, t);
      const line = t('tournament-reinstated', { by: incident.by, name, player });
      return { t, lines: [line, effect], ping: userIdsOf(tournament, [incident.player]) };
    }
    case 'ruling':
    case 'clearing': {
      const result = resultLine(tournament, incident, t, calledName);
      const line = t(`tournament-${incident.kind}`, { by: incident.by, name, result });
      return { t, lines: [line, effect], ping: userIdsOf(tournament, incident.players) };
    }
    case 'stop':
      return { t, lines: [t('tournament-stopped', { by: incident.cause, name, round: tournament.round })] };
    case 'rest':
      return undefined;
  }
}

/** How a tournament ended. */
export function closingLines(
  tournament: Tournament,
  t: Translate,
  name: typeof calledName = playerName,
): string[] {
  const { cancellation, round } = tournament;
  if (cancellation) return [t('tournament-cancelled', { by: cancellation, name: nameOf(tournament) })];
  const champion = championOf(tournament);
  const ranOut = incidentsOf(tournament, 'stop').some(({ cause }) => cause === 'no-pairing');
  return [
    ...(ranOut ? [t('tournament-no-pairing', { round })] : []),
    champion === undefined
      ? t('tournament-no-champion')
      : t('tournament-champion', { player: name(tournament, champion, t) }),
  ];
}

/** The podium, or why there is none. `reopenings` is how often the tournament had been reopened when it ended so. */
export async function closingView(
  tournament: Tournament,
  reopenings: number,
  t: Translate,
): Promise<WordedView> {
  if (isOpen(tournament) || reopenings < reopeningsOf(tournament))
    return { t, lines: [t('tournament-reopened', { name: nameOf(tournament) })] };
  if (tournament.cancellation) return { t, lines: closingLines(tournament, t) };
  const podium = podiumOf(tournament);
  const about = { tournament: tournament.id };
  return {
    t,
    lines: [
      titleLine(tournament, t),
      ...closingLines(tournament, t, calledName),
      ...podium
        .slice(1)
        .map(({ rank, player }) =>
          t('tournament-medal', { rank, holder: calledName(tournament, player, t) }),
        ),
    ],
    files: podium.length > 0 ? [await pictureOf(podiumSheet(tournament, t), t)] : [],
    ping: userIdsOf(
      tournament,
      podium.map(({ player }) => player),
    ),
    rows: buttonRows([
      button(t('button-tournament-standings'), standingsControl(about), 'primary'),
      tournament.season !== null && button(t('button-season'), seasonControl(about)),
      podium.length > 0 && button(t('button-share'), sharePodiumControl(about)),
    ]),
  };
}

/** Calls the `part`th group of those who have joined. Undefined if the start has come, or was called off, meanwhile. */
export function reminderView(tournament: Tournament, part: number, t: Translate): WordedView | undefined {
  const members = userIdsOf(tournament, [...tournament.entrants.keys()]);
  const ping = chunks(members, CALLED_A_POST)[part];
  if (!ping || !tournament.start || tournament.phase !== 'entries') return undefined;
  const facts = { name: nameOf(tournament), time: fullTime(tournament.start) };
  return {
    t,
    lines: [t('tournament-reminder', facts), ping.map((userId) => userMention(userId)).join(' ')],
    ping,
  };
}

/** Tells the organiser that a start which was set has not happened. */
export function waitingView(tournament: Tournament, t: Translate): WordedView | undefined {
  const { id, organiserId, notice, phase } = tournament;
  if (phase !== 'entries' || !notice || notice === 'near') return undefined;
  const organiser = organiserId ? userMention(organiserId) : t('tournament-a-manager');
  return {
    t,
    lines: [t('tournament-waiting', { why: notice, name: nameOf(tournament), organiser })],
    ping: organiserId ? [organiserId] : [],
    rows: buttonRows([button(t('button-tournament-organise'), panelControl({ tournament: id }), 'primary')]),
  };
}

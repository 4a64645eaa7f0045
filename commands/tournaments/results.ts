/** Giving a result by hand: a player's own on wood, or any by an official. */
import type { Command, Context, Handled, Options } from '../../src/discord/command.js';
import {
  actionMenu,
  button,
  buttonRows,
  MENU_LENGTH,
  menuRows,
  type MenuItem,
  type Row,
} from '../../src/discord/components.js';
import type { Target } from '../../src/discord/control.js';
import { inPrivate, type Reply } from '../../src/discord/reply.js';
import { cutShort } from '../../src/language/cut-short.js';
import type { Translate } from '../../src/language/translate.js';
import { officialOf } from '../../src/tournaments/actor.js';
import { canBeCleared } from '../../src/tournaments/incidents.js';
import { finalScores, isSeed, opponentsIn, type Match } from '../../src/tournaments/match.js';
import { progressOf, type Progress } from '../../src/tournaments/progress.js';
import {
  currentMatchOf,
  matchesOf,
  rulerOf,
  ruling,
  seenMatch,
  type SeenMatch,
} from '../../src/tournaments/results.js';
import { matchesAwaited, roundOf } from '../../src/tournaments/rounds.js';
import { gamesToStop } from '../../src/tournaments/step.js';
import {
  isOnWood,
  seedOf,
  type Clearing,
  type Pair,
  type Ruling,
  type Seed,
  type Tournament,
} from '../../src/tournaments/tournament.js';
import { readScore, writeScore } from '../../src/tournaments/typing/score.js';
import { effectLine, resultLine } from './announcements.js';
import {
  matchControl,
  oldResultControl,
  ownResultControl,
  resultsControl,
  scoreControl,
} from './controls.js';
import {
  actorOf,
  carryOut,
  confirmation,
  forOfficials,
  onTournament,
  pagedMenu,
  tournamentCommand,
} from './handlers.js';
import { backButton, buttonOf } from './panel.js';
import { matchItem, nextButton } from './round-post.js';
import { matchPlace, matchText, plainName, titleLine } from './words.js';

/** The matches that are waited for come first, then the others from the latest back. */
function matchItems(tournament: Tournament, progress: Progress, t: Translate): MenuItem[] {
  const isCalled = (match: Match): boolean => match.begun || match.pairing !== 'none';
  const matches = matchesOf(progress, []);
  return [
    ...matches.filter((match) => isCalled(match) && !match.result),
    ...matches.filter(({ result }) => result).sort((one, other) => other.round - one.round),
    ...matches.filter((match) => !isCalled(match) && !match.result),
  ].map((match) => matchItem(tournament, progress, match, t));
}

function askForMatch({ t }: Context, tournament: Tournament, page?: number): Reply {
  if (tournament.startedAt === null) return { reason: 'tournament-not-started' };
  const paging = { page, targetOf: (to: number) => resultsControl({ tournament: tournament.id, page: to }) };
  const items = matchItems(tournament, progressOf(tournament), t);
  return inPrivate({
    lines: [titleLine(tournament, t), t('tournament-which-match')],
    rows: pagedMenu(t('tournament-pick-match'), items, paging, t, backButton(tournament, t)),
  });
}

function scoreTarget(tournament: Tournament, seen: SeenMatch, score: Pair<number> | null, sure = 0): Target {
  return scoreControl({ tournament: tournament.id, ...seen, score: score?.join('-') ?? 'none', sure });
}

function scoreLabel(tournament: Tournament, match: Match, score: Pair<number>, t: Translate): string {
  if (score[0] === score[1])
    return t(score[0] === 0 ? 'button-tournament-neither' : 'button-tournament-draw');
  const [winner, shown] = score[0] > score[1] ? [0, score] : [1, [score[1], score[0]] as const];
  const player = cutShort(plainName(tournament, opponentsIn(match)![winner]!, t), 50);
  return shown[0] + shown[1] === 1
    ? t('button-tournament-won', { player })
    : t('button-tournament-won-by', { player, score: writeScore(shown) });
}

/** Scores with no drawn game in them are buttons, as is a drawn match. The rarer ones go in a menu. */
function scoreRows(tournament: Tournament, match: Match, t: Translate): Row[] {
  const { games } = tournament.terms;
  const seen = seenMatch(tournament, match);
  const isUsual = ([one, other]: Pair<number>): boolean =>
    one === other || (Number.isInteger(one) && one + other <= games);
  const itemOf = (score: Pair<number>): MenuItem => ({
    label: scoreLabel(tournament, match, score, t),
    target: scoreTarget(tournament, seen, score),
  });
  const scores = finalScores(games, match.stage);
  return [
    ...buttonRows(
      scores
        .filter(isUsual)
        .map((score) => buttonOf(itemOf(score), score[0] === score[1] ? 'plain' : 'primary')),
    ),
    ...actionMenu(
      t('tournament-pick-score'),
      [...scores.filter((score) => !isUsual(score)), [0, 0] as const].map(itemOf),
    ),
  ];
}

function showMatch(context: Context, tournament: Tournament, id: string, news?: string): Reply {
  if (tournament.startedAt === null) return { reason: 'tournament-not-started' };
  const { t } = context;
  const progress = progressOf(tournament);
  const match = matchesOf(progress, []).find((each) => each.id === id);
  if (!match) return { reason: 'tournament-no-match' };
  const by = rulerOf(tournament, match, actorOf(context));
  if (!by.ok) return by.refusal;
  const undo = scoreTarget(tournament, seenMatch(tournament, match), null);
  // The organiser goes from table to table, and should not have to scroll back to the round's post.
  const isOfficial = by.value !== 'player';
  const awaited = matchesAwaited(tournament, progress);
  const others = isOfficial ? awaited.filter((each) => each !== match && opponentsIn(each)) : [];
  const canGoOn =
    isOfficial && isOnWood(tournament) && tournament.phase === 'playing' && awaited.length === 0;
  return inPrivate({
    lines: [
      news,
      t('tournament-match-line', {
        stage: matchPlace(tournament, progress, match, t),
        match: matchText(tournament, match, t),
      }),
      !match.result && t('tournament-who-won'),
    ],
    rows: [
      ...buttonRows([
        canGoOn && nextButton(tournament, progress, t),
        canBeCleared(match) &&
          button(t(match.ruling ? 'button-tournament-undo' : 'button-tournament-replay'), undo),
      ]),
      ...(match.result && (!isOfficial || news) ? [] : scoreRows(tournament, match, t)),
      ...menuRows(
        t('tournament-pick-table'),
        others.slice(0, MENU_LENGTH).map((each) => matchItem(tournament, progress, each, t)),
      ),
    ],
  });
}

function setResult(
  context: Context,
  tournament: Tournament,
  seen: SeenMatch,
  score: Pair<number> | null,
  confirm: 'always' | 'if-needed' | 'done',
): Reply | Handled {
  const { t } = context;
  const decision = ruling(actorOf(context), seen, score);
  const tried = decision(tournament);
  if (!tried.ok)
    return tried.refusal.reason === 'tournament-result-changed'
      ? showMatch(context, tournament, seen.match, t('refusal-tournament-result-changed'))
      : tried.refusal;
  const after = tried.value;
  const isRepaired = tournament.pairings.some((pairing) => !after.pairings.includes(pairing));
  // On wood a result is one tap to undo, so it is only confirmed if it would do more than fill in its table.
  const isNeeded = !isOnWood(tournament) || tournament.phase === 'finished' || isRepaired;
  const asks = after !== tournament && (confirm === 'always' || (confirm === 'if-needed' && isNeeded));
  if (!asks)
    return carryOut(context, tournament, decision, (saved) =>
      showMatch(context, saved, seen.match, t('tournament-done')),
    );
  const incident = after.incidents.at(-1) as Ruling | Clearing;
  return confirmation(
    t,
    [
      t(`tournament-${incident.kind}-confirm`, { result: resultLine(after, incident, t) }),
      isRepaired && t('tournament-result-repairs'),
      gamesToStop(after).length > gamesToStop(tournament).length && t('tournament-result-stops-game'),
      effectLine(after, incident, 'would', t),
    ],
    button(t(`button-tournament-${incident.kind}`), scoreTarget(tournament, seen, score, 1), 'danger'),
  );
}

function showOwnMatch(context: Context, tournament: Tournament): Reply {
  if (tournament.startedAt === null) return { reason: 'tournament-not-started' };
  const player = seedOf(tournament, context.person.userId);
  const match = player === undefined ? undefined : currentMatchOf(tournament, progressOf(tournament), player);
  const isAwaited = match && isOnWood(tournament) && match.round === tournament.round;
  if (isAwaited) return showMatch(context, tournament, match.id);
  if (officialOf(tournament, actorOf(context))) return askForMatch(context, tournament);
  return { reason: isOnWood(tournament) ? 'tournament-no-own-match' : 'tournament-officials-only' };
}

/** A typed score starts with `first`'s games. Gives it in the order of the match. */
function inOrder(match: Match, first: Seed | undefined, [one, other]: Pair<number>): Pair<number> {
  return match.players[1] === first ? [other, one] : [one, other];
}

function typedResult(context: Context, tournament: Tournament, options: Options): Reply | Handled {
  if (tournament.startedAt === null)
    return { reason: tournament.damage ? 'tournament-damaged' : 'tournament-not-started' };
  const [text, table] = [options.getString('score'), options.getInteger('table')];
  const [player, opponent] = [options.getUser('player')?.id, options.getUser('opponent')?.id];
  if (!text && table === null && !player && !opponent) return showOwnMatch(context, tournament);

  const progress = progressOf(tournament);
  const first = player ?? (table === null ? context.person.userId : undefined);
  const named = [first, opponent]
    .filter((userId) => userId !== undefined)
    .map((userId) => seedOf(tournament, userId));
  const players = named.filter((seed) => seed !== undefined);
  if (players.length < named.length)
    return { reason: player || opponent ? 'tournament-not-entered' : 'tournament-which-table' };
  const between = new Set(players).size < players.length ? [] : matchesOf(progress, players);
  const atTable = table === null ? undefined : roundOf(progress, tournament.round).tables[table - 1];
  if (table !== null && !atTable) return { reason: 'tournament-no-table', table };
  const match =
    atTable ?? (players.length === 1 ? currentMatchOf(tournament, progress, players[0]!) : between.at(-1));
  if (!match || !between.includes(match)) return { reason: 'tournament-no-match' };
  const by = rulerOf(tournament, match, actorOf(context));
  if (!text || !by.ok) return showMatch(context, tournament, match.id);

  const score = readScore(text, tournament.terms.games);
  if (!score.ok) return score.refusal;
  const firstSeed =
    first === undefined ? match.players.filter(isSeed).find((seed) => !players.includes(seed)) : players[0];
  // Without a table, the bot has chosen the match, and whose games come first.
  const confirm = table === null ? 'always' : 'if-needed';
  return setResult(
    context,
    tournament,
    seenMatch(tournament, match),
    inOrder(match, firstSeed, score.value),
    confirm,
  );
}

export const setTournamentResult: Command = {
  path: 'mraha tournament result',
  options: [
    { name: 'table', type: 'integer' },
    { name: 'score', type: 'string', maxLength: 30 },
    { name: 'player', type: 'user', description: 'option-result-player' },
    { name: 'opponent', type: 'user', description: 'option-result-opponent' },
  ],
  run: tournamentCommand('results', typedResult),
  controls: [
    onTournament(ownResultControl, showOwnMatch),
    onTournament(
      resultsControl,
      forOfficials((context, tournament, { page }) => askForMatch(context, tournament, page)),
    ),
    onTournament(matchControl, (context, tournament, { match }) => showMatch(context, tournament, match)),
    onTournament(scoreControl, (context, tournament, { draw, match, south, north, changes, score, sure }) => {
      const [won, lost] = score.split('-').map(Number);
      const seen = { draw: draw ?? tournament.startedAt!, match, south, north, changes };
      return setResult(
        context,
        tournament,
        seen,
        lost === undefined ? null : [won!, lost],
        sure ? 'done' : 'if-needed',
      );
    }),
    onTournament(oldResultControl, (context, tournament, { player, opponent, won, lost }) => {
      const players = [player, opponent].map((userId) => seedOf(tournament, userId) ?? -1);
      const matches = matchesOf(progressOf(tournament), players);
      const match = matches.at(-1);
      if (!match) return { reason: 'tournament-no-match' };
      const score = inOrder(match, players[0], [won, lost]);
      // If the two have met twice, the button cannot say which match its prompt named.
      return setResult(
        context,
        tournament,
        seenMatch(tournament, match),
        score,
        matches.length > 1 ? 'always' : 'done',
      );
    }),
  ],
};

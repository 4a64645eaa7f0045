/** Creating a tournament and changing its terms, by a command's options or by taps. */
import { on, type Command, type Context, type Handled, type Option } from '../../src/discord/command.js';
import { buttonRows, menuRows, type MenuItem } from '../../src/discord/components.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { canCall } from '../../src/discord/inbound/place.js';
import { changed, inPrivate, privately, type Refusal, type Reply } from '../../src/discord/reply.js';
import { PACE_IDS } from '../../src/games/paces.js';
import type { Translate } from '../../src/language/translate.js';
import { accept, RULESET_IDS, type Result } from '../../src/rules/index.js';
import { wrongPhase } from '../../src/tournaments/actor.js';
import { createTournament } from '../../src/tournaments/create.js';
import { editing, type Wishes } from '../../src/tournaments/decisions.js';
import { formatOf } from '../../src/tournaments/formats/index.js';
import { tournamentCardOf } from '../../src/tournaments/news.js';
import {
  BOARDS,
  FORMAT_IDS,
  isOnWood,
  MATCH_LENGTHS,
  MOST_ROUNDS,
  type Tournament,
} from '../../src/tournaments/tournament.js';
import { fieldForm } from '../shared/form.js';
import { paceOption, rulesOption } from '../shared/options.js';
import { startLines } from './card.js';
import { organiseControl, setTermControl, settingsControl } from './controls.js';
import { actorOf, carryOut, forOfficials, onTournament, tournamentCommand } from './handlers.js';
import { backButton, panelView } from './panel.js';
import { readStart, startOption, suggestStarts } from './start-option.js';
import { termsLine, titleLine } from './words.js';

const LONGEST_NAME = 60;
const ROUNDS = Array.from({ length: MOST_ROUNDS }, (_, index) => index + 1);

/** The terms that are picked from a list, as options of `create` and `edit` and as menus. */
const LISTED: readonly Option[] = [
  { name: 'format', type: 'string', choices: FORMAT_IDS },
  { name: 'games', type: 'integer', choices: MATCH_LENGTHS, label: String },
  paceOption,
  rulesOption,
  { name: 'rounds', type: 'integer', choices: ROUNDS, label: String },
  { name: 'boards', type: 'string', choices: BOARDS },
  { name: 'repeat', type: 'string', choices: ['weekly', 'never'] },
];

const OPTIONS: readonly Option[] = [
  { name: 'name', type: 'string', maxLength: LONGEST_NAME },
  ...LISTED,
  { name: 'rated', type: 'boolean', description: 'option-tournament-rated' },
  startOption,
];

/** Reads the wishes from the values of options, by name. */
async function wishesOf(
  context: Context,
  valueOf: (name: string) => unknown,
): Promise<Result<Wishes, Refusal>> {
  const typed = (name: string): string | undefined =>
    (valueOf(name) as string | boolean | undefined)?.toString();
  const chosen = <Choice>(name: string, choices: readonly Choice[]): Choice | undefined =>
    choices.find((choice) => String(choice) === typed(name));
  const text = typed('start');
  const start = text?.trim() ? await readStart(context, text) : undefined;
  if (start?.ok === false) return start;
  return accept({
    name:
      typed('name')
        ?.replace(/[\s\p{Cc}]+/gu, ' ')
        .trim() || undefined,
    format: chosen('format', FORMAT_IDS),
    boards: chosen('boards', BOARDS),
    rounds: chosen('rounds', ROUNDS),
    games: chosen('games', MATCH_LENGTHS),
    pace: chosen('pace', PACE_IDS),
    rules: chosen('rules', RULESET_IDS),
    rated: chosen('rated', [true, false]),
    isWeekly: typed('repeat') === undefined ? undefined : typed('repeat') === 'weekly',
    // A form's field left empty takes the start away.
    start: text === undefined ? undefined : (start?.value ?? null),
  });
}

async function create(context: Context, wishes: Wishes, showsPanel = false): Handled {
  const { deps, place, person, t } = context;
  if (place.guildId === null) return { reason: 'servers-only' };
  if (!canCall(context.interaction)) return { reason: 'tournament-cannot-post' };
  const name = wishes.name ?? t('tournament-default-name');
  const created = await createTournament(deps, place, person, {
    ...wishes,
    name,
    mayOpenThreads: place.threads === 'allowed',
  });
  if (!created.ok) return created.refusal;
  const tournament = created.value;
  return [
    changed(tournamentCardOf(tournament.id)),
    place.threads === 'denied' &&
      !isOnWood(tournament) &&
      privately({ lines: [t('tournament-threads-rights')] }),
    showsPanel && privately(await panelView(context, tournament, t('tournament-created'))),
  ];
}

function askForKind({ t }: Context): Reply {
  const kinds = BOARDS.toReversed().flatMap((boards) =>
    FORMAT_IDS.toReversed().map((format) => ({
      label: `${t(`tournament-format-${format}`)} · ${t(`boards-${boards}`)}`,
      description: t(`tournament-about-${format}`),
      target: organiseControl({ kind: `${format}-${boards}` }),
    })),
  );
  return inPrivate({ lines: [t('tournament-which-kind')], rows: menuRows(t('tournament-pick-kind'), kinds) });
}

export const createTournamentCommand: Command = {
  path: 'mraha tournament create',
  options: OPTIONS,
  suggest: suggestStarts,
  run: costly(async (context, options) => {
    const wishes = await wishesOf(context, (name) => options.get(name)?.value);
    return wishes.ok ? create(context, wishes.value) : wishes.refusal;
  }),
  controls: [
    on(organiseControl, async (context, { kind }) => {
      if (!kind) return askForKind(context);
      const format = FORMAT_IDS.find((each) => kind.startsWith(each));
      const boards = BOARDS.find((each) => kind.endsWith(each));
      return costly(create)(context, { format, boards }, true);
    }),
  ],
};

/** The terms that mean something in this tournament. */
function termsToOffer(tournament: Tournament): string[] {
  return [
    ...['name', 'start', 'repeat', 'format'],
    ...(formatOf(tournament).pairing ? ['rounds'] : []),
    ...['boards', 'games', 'rules'],
    ...(isOnWood(tournament) ? [] : ['pace', 'rated']),
  ];
}

function valueItems({ id }: Tournament, term: string, t: Translate): MenuItem[] {
  const rated = { choices: ['true', 'false'], label: undefined };
  const { choices = [], label = (value: string | number) => t(`${term}-${value}`) } =
    LISTED.find(({ name }) => name === term) ?? rated;
  return choices.map((value) => ({
    label: label(value, t),
    target: setTermControl({ tournament: id, term, value: String(value) }),
  }));
}

async function showSettings(context: Context, tournament: Tournament, term?: string, news?: string): Handled {
  const { deps, t } = context;
  if (tournament.phase !== 'entries') return wrongPhase(tournament).refusal;
  const about = { tournament: tournament.id };
  if (term === 'name' || term === 'start') {
    const field =
      term === 'name'
        ? { value: tournament.terms.name, max_length: LONGEST_NAME }
        : { required: false, max_length: startOption.maxLength, placeholder: t('tournament-start-example') };
    return fieldForm(
      setTermControl({ ...about, term }),
      t('button-tournament-settings'),
      t(`tournament-term-${term}`),
      field,
    );
  }
  const terms = termsToOffer(tournament);
  const items = terms.map((each) => ({
    label: t(`tournament-term-${each}`),
    target: settingsControl({ ...about, term: each }),
  }));
  return inPrivate({
    lines: [
      news,
      titleLine(tournament, t),
      termsLine(tournament, t),
      ...(await startLines(deps, tournament, t)),
    ],
    rows: [
      ...menuRows(t('tournament-pick-term'), items),
      ...(term && terms.includes(term)
        ? menuRows(t(`tournament-term-${term}`), valueItems(tournament, term, t))
        : []),
      ...buttonRows([backButton(tournament, t)]),
    ],
  });
}

async function edit(context: Context, tournament: Tournament, valueOf: (name: string) => unknown): Handled {
  const { t } = context;
  const wishes = await wishesOf(context, valueOf);
  if (!wishes.ok) return wishes.refusal;
  if (Object.values(wishes.value).every((wish) => wish === undefined))
    return showSettings(context, tournament);
  return carryOut(context, tournament, editing(actorOf(context), wishes.value), (after) =>
    showSettings(
      context,
      after,
      undefined,
      t(after.weekly ? 'tournament-edited-series' : 'tournament-edited'),
    ),
  );
}

export const editTournament: Command = {
  path: 'mraha tournament edit',
  options: OPTIONS,
  suggest: suggestStarts,
  run: tournamentCommand(
    'entries',
    forOfficials((context, tournament, options) =>
      edit(context, tournament, (name) => options.get(name)?.value),
    ),
  ),
  controls: [
    onTournament(
      settingsControl,
      forOfficials((context, tournament, { term }) => showSettings(context, tournament, term)),
    ),
    onTournament(setTermControl, (context, tournament, { term, value }) =>
      edit(context, tournament, (name) => (name === term ? value : undefined)),
    ),
  ],
};

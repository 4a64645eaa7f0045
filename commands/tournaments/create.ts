import type { Command } from '../../src/discord/command.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { changed, privately } from '../../src/discord/reply.js';
import { createTournament } from '../../src/tournaments/create.js';
import { tournamentCardOf } from '../../src/tournaments/news.js';
import { FORMATS, MATCH_LENGTHS } from '../../src/tournaments/tournament.js';
import { choiceIn, paceIn, paceOption, rulesIn, rulesOption } from '../shared/options.js';
import { readStart, startOption, suggestStarts } from './start-option.js';

export const createTournamentCommand: Command = {
  path: 'mraha tournament create',
  options: [
    { name: 'name', type: 'string', maxLength: 60 },
    { name: 'format', type: 'string', choices: FORMATS },
    { name: 'games', type: 'integer', choices: MATCH_LENGTHS, label: String },
    paceOption,
    rulesOption,
    { name: 'rated', type: 'boolean', description: 'option-tournament-rated' },
    startOption,
  ],
  suggest: suggestStarts,

  run: costly(async (context, options) => {
    const { deps, place, person, t } = context;
    if (place.guildId === null) return { reason: 'servers-only' };
    const typed = options.getString('start');
    const start = typed === null ? undefined : await readStart(context, typed);
    if (start?.ok === false) return start.refusal;
    const created = await createTournament(deps, place, person, {
      name:
        options
          .getString('name')
          ?.replace(/[\s\p{Cc}]+/gu, ' ')
          .trim() || t('tournament-default-name'),
      format: choiceIn(options, 'format', FORMATS),
      games: choiceIn(options, 'games', MATCH_LENGTHS),
      pace: paceIn(options),
      rules: rulesIn(options),
      rated: options.getBoolean('rated') ?? undefined,
      start: start?.value ?? null,
      threads: place.threads === 'allowed',
    });
    if (!created.ok) return created.refusal;
    return [
      changed(tournamentCardOf(created.value.id)),
      place.threads === 'denied' && privately({ lines: [t('tournament-threads-rights')] }),
    ];
  }),
};

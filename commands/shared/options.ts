import type { Context, Option, Options } from '../../src/discord/command.js';
import { PACE_IDS, type Pace } from '../../src/games/paces.js';
import { FIRSTS, type First } from '../../src/games/start.js';
import { LANGUAGES, translator, type Translate } from '../../src/language/translate.js';
import {
  accept,
  readPosition,
  RULESET_IDS,
  startPosition,
  type Position,
  type PositionRefusal,
  type Result,
  type RulesetId,
} from '../../src/rules/index.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import { paceName } from './words.js';

export const rulesOption: Option = {
  name: 'rules',
  type: 'string',
  choices: RULESET_IDS,
  label: (rules, t) => t(`rules-choice-${rules}`),
};
export const firstOption: Option = { name: 'first', type: 'string', choices: FIRSTS };
export const paceOption: Option = {
  name: 'pace',
  type: 'string',
  choices: PACE_IDS,
  label: (pace, t) => paceName(pace as Pace, t),
};
export const positionOption: Option = { name: 'position', type: 'string', maxLength: 200 };
export const moveOption: Option = { name: 'move', type: 'string', autocomplete: true, maxLength: 100 };

export const AUTOMATIC = 'auto';

export function languageLabel(language: string | number, t: Translate): string {
  return language === AUTOMATIC ? t('language-auto') : translator(String(language))('language-name');
}

export const languageOption: Option = {
  name: 'language',
  type: 'string',
  choices: [...LANGUAGES, AUTOMATIC],
  label: languageLabel,
};

/** Undefined if the option was left out. */
export function choiceIn<Choice>(
  options: Options,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const value = options.get(name)?.value;
  return choices.find((choice) => choice === value);
}

export function firstIn(options: Options): First {
  return choiceIn(options, 'first', FIRSTS) ?? 'random';
}

export function paceIn(options: Options): Pace | undefined {
  return choiceIn(options, 'pace', PACE_IDS);
}

export function rulesIn(options: Options): RulesetId | undefined {
  return choiceIn(options, 'rules', RULESET_IDS);
}

export async function rulesOrDefault({ deps, place }: Context, options: Options): Promise<RulesetId> {
  return rulesIn(options) ?? (await defaultsOf(deps, place.guildId)).rules;
}

/** The position that `rules` and `position` ask for. */
export async function startIn(
  context: Context,
  options: Options,
): Promise<Result<Position, PositionRefusal>> {
  const rules = await rulesOrDefault(context, options);
  const position = options.getString('position');
  return position === null ? accept(startPosition(rules)) : readPosition(position, rules);
}

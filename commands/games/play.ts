import { LEVELS, rungOf, RUNGS, type Rung, type Strength } from '../../src/computer/index.js';
import {
  on,
  type Command,
  type Context,
  type Handled,
  type Option,
  type Options,
} from '../../src/discord/command.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { ladderOf } from '../../src/games/ladder.js';
import { FIRSTS, startAgainstComputer, type First } from '../../src/games/start.js';
import { storedStart } from '../../src/games/stored-history.js';
import { startPosition, type Position, type RulesetId } from '../../src/rules/index.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import { choiceIn, firstOption, positionOption, rulesOption, startIn } from '../shared/options.js';
import { ladderControl, playControl, rungControl } from './controls.js';
import { rungLabel, showLadder } from './ladder.js';
import { showSaved } from './showing.js';
import { roomFor } from './threads.js';

export async function beginAgainstComputer(
  context: Context,
  terms: Parameters<typeof startAgainstComputer>[3],
): Handled {
  const room = await roomFor(context, terms.thread, 'computer');
  return showSaved(context, await startAgainstComputer(context.deps, room, context.person, terms));
}

/** With no strength, the player goes on from their rung. Where a star is to be won on one side only, that is their side. */
async function playFrom(
  context: Context,
  start: Position,
  wanted: { strength?: Strength; first?: First; thread?: boolean | null },
  usualFirst: First,
): Handled {
  const ladder = await ladderOf(context.deps, context.person.userId);
  const { strength = { rung: ladder.rung }, thread = null } = wanted;
  const side =
    storedStart(start) === null && ladder.rungs.find(({ rung }) => rung === rungOf(strength))?.sideToWin;
  const first = wanted.first ?? (side ? (side === start.toMove ? 'me' : 'opponent') : usualFirst);
  return beginAgainstComputer(context, { start, first, strength, thread, rematchOf: null });
}

export async function playComputer(context: Context, options: Options): Handled {
  const [level, rung] = [choiceIn(options, 'level', LEVELS), choiceIn(options, 'rung', RUNGS)];
  if (level && rung) return { reason: 'level-and-rung' };
  const start = await startIn(context, options);
  if (!start.ok) return start.refusal;
  const wanted = {
    strength: rung ? { rung } : level && { level },
    first: choiceIn(options, 'first', FIRSTS),
    thread: options.getBoolean('thread'),
  };
  return playFrom(context, start.value, wanted, 'random');
}

async function playByButton(context: Context, { rules, rung }: { rules?: RulesetId; rung?: Rung }): Handled {
  const start = startPosition(rules ?? (await defaultsOf(context.deps, context.place.guildId)).rules);
  return playFrom(context, start, { strength: rung && { rung } }, 'me');
}

const rungOption: Option = {
  name: 'rung',
  type: 'integer',
  choices: RUNGS,
  label: (rung, t) => rungLabel(rung as Rung, t),
};

export const play: Command = {
  path: 'mraha play',
  options: [
    rungOption,
    { name: 'level', type: 'integer', choices: LEVELS },
    rulesOption,
    firstOption,
    positionOption,
  ],
  run: playComputer,
  controls: [
    on(playControl, playByButton),
    on(rungControl, playByButton),
    on(ladderControl, costly(showLadder)),
  ],
};

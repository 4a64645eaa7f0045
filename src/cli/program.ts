/** The command line. Each command loads what it needs when it runs, so that the quick ones start quickly. */
import { readFileSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import { FALLBACK_LANGUAGE, LANGUAGES } from '../language/translate.js';
import { packageFile } from '../package-files.js';
import {
  DEFAULT_RULES,
  MAX_RECORD_GAMES,
  parseRuleset,
  perft,
  readPosition,
  RULESET_IDS,
  startPosition,
  type Position,
  type RulesetId,
} from '../rules/index.js';
import type { BestOptions } from './best.js';
import { orFail } from './failure.js';
import { listTurns } from './game-tools.js';
import { replayRecord } from './replay.js';
import { withoutSecrets } from './secrets.js';
import type { Settings } from './settings.js';

interface Start {
  readonly rules: RulesetId;
  readonly position?: string;
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\s*\d+\s*$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** An id, a mention or a link, as Discord copies them. */
function channelId(text: string): string {
  const id = /^(?:<#|https:\/\/\S+\/channels\/\w+\/)?(\d{1,20})(?:>|\/\d*)?$/.exec(text.trim())?.[1];
  if (id) return id;
  throw new InvalidArgumentError("It must be a channel's id or link: use Copy Link in the channel's menu.");
}

function rulesOption(): Option {
  return new Option('--rules <rules>', RULESET_IDS.join(', ')).default(DEFAULT_RULES).argParser((text) => {
    const rules = parseRuleset(text);
    if (!rules) throw new InvalidArgumentError(`The rules are ${RULESET_IDS.join(', ')}.`);
    return rules;
  });
}

function positionOption(): Option {
  return new Option('--position <position>', 'a written position; the start if left out');
}

function positionOf({ rules, position }: Start): Position {
  return position === undefined ? startPosition(rules) : orFail(readPosition(position, rules), '--position');
}

/** For the commands that keep no log, and so print their warnings. */
async function settings(): Promise<Settings> {
  const read = (await import('./settings.js')).readSettings();
  for (const doubt of read.doubts) console.warn(`mraha: ${doubt}`);
  return read;
}

function addBotCommands(program: Command): void {
  const serve = async (): Promise<void> => {
    const { readSettings, requireToken } = await import('./settings.js');
    const given = readSettings();
    const ready = { ...given, token: requireToken(given) };
    return (await import('./serve.js')).serve(ready);
  };
  const playground = async (port?: number): Promise<void> =>
    (await import('./playground.js')).playground(port);

  program
    .command('start')
    .description('run the bot if DISCORD_TOKEN is set, and otherwise the playground')
    .action(async () => {
      const { token, misnamedFile } = (await import('./settings.js')).readSettings();
      if (token || misnamedFile) return serve();
      await settings();
      console.log('DISCORD_TOKEN is not set, so this is `mraha playground`.\n');
      return playground();
    });
  program.command('serve').description('run the bot on Discord').action(serve);
  program
    .command('playground')
    .description('try the bot in a browser, with no Discord')
    .option('--port <port>', '6724 if left out, or any free one if that is taken', wholeNumber(0, 65535))
    .action(({ port }: { port?: number }) => playground(port));
  program
    .command('doctor')
    .description('check the settings, database, pictures, token and commands')
    .option('--channel <id>', 'also post a board and open a thread there, then clean up', channelId)
    .action(async ({ channel }: { channel?: string }) => (await import('./doctor/index.js')).doctor(channel));

  const db = program.command('db').description('look after the database');
  db.command('backup <file>')
    .description('copy the SQLite database to a new file, also while the bot runs')
    .action(async (file: string) => (await import('./db.js')).backUp(await settings(), file));
  db.command('restored')
    .description('after restoring PostgreSQL: stop the clocks, and have every live board posted again')
    .action(async () => (await import('./db.js')).announceRestore(await settings()));
  db.command('copy <url>')
    .description('copy everything to an empty PostgreSQL database, and verify it')
    .action(async (url: string) => (await import('./db.js')).copyTo(await settings(), url));
}

function addGameCommands(program: Command): void {
  program
    .command('turns')
    .description('list the legal turns of each position on standard input')
    .addOption(rulesOption())
    .action(({ rules }: Start) => listTurns(rules));
  program
    .command('best')
    .description('find the best turn of each position on standard input')
    .addOption(rulesOption())
    .addOption(
      new Option('--ms <ms>', 'time to think; 1000 if left out')
        .argParser(wholeNumber(1, 3_600_000))
        .conflicts(['level', 'rung']),
    )
    .option('--level <level>', 'play as this level does, 1 to 6', wholeNumber(1, 6))
    .addOption(
      new Option('--rung <rung>', 'play as this rung of the ladder does, 1 to 12')
        .argParser(wholeNumber(1, 12))
        .conflicts('level'),
    )
    .addOption(
      new Option('--lines <count>', 'also list this many best turns, each with the play expected after it')
        .argParser(wholeNumber(1, 1000))
        .conflicts(['level', 'rung']),
    )
    .action(async (options: BestOptions) => (await import('./best.js')).printBestTurns(options));
  program
    .command('perft')
    .description('count the ways to play a number of turns')
    .addOption(rulesOption())
    .addOption(positionOption())
    .requiredOption('--depth <depth>', 'how many turns', wholeNumber(0, 20))
    .action((options: Start & { depth: number }) =>
      console.log(String(perft(positionOf(options), options.depth))),
    );
  program
    .command('replay <file>')
    .description('check each game of a record, and print its final position')
    .option('--game <n>', 'only that game of the file', wholeNumber(1, MAX_RECORD_GAMES))
    .action(replayRecord);
  program
    .command('render')
    .description('draw a position as a PNG')
    .addOption(rulesOption())
    .addOption(positionOption())
    .addOption(new Option('--language <language>').choices(LANGUAGES).default(FALLBACK_LANGUAGE))
    .requiredOption('--out <file>', 'the file to write')
    .action(async (options: Start & { language: string; out: string }) =>
      (await import('./render.js')).renderPosition(positionOf(options), options.language, options.out),
    );
}

export function createProgram(): Command {
  const { version, description } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as Record<
    string,
    string
  >;
  // A suggestion would put a second line after an error.
  const program = new Command('mraha')
    .description(description!)
    .version(version!)
    .showSuggestionAfterError(false)
    .configureOutput({ outputError: (text, write) => write(withoutSecrets(text)) });
  addBotCommands(program);
  addGameCommands(program);
  return program;
}

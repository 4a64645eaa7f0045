/** What a GIF costs, the worker's thread included. Usage: node dist/bench/replay.js */
import { longestGame, randomGame, tracesOf } from '../harness/games.js';
import { startAnimator } from '../src/render/index.js';
import { currentPosition, RULESET_IDS, type Trace } from '../src/rules/index.js';
import { cpuMs } from './cpu-time.js';

interface Cost {
  readonly milliseconds: number;
  readonly bytes: number;
}

const animator = startAnimator();

async function costOf(make: () => Promise<Buffer>): Promise<Cost> {
  const before = cpuMs();
  const gif = await make();
  return { milliseconds: cpuMs() - before, bytes: gif.length };
}

function costOfTurn(trace: Trace): Promise<Cost> {
  const scene = { position: trace.after, bottom: trace.after.toMove, trace };
  return costOf(() => animator.gif({ kind: 'board', traces: [trace], scene, language: 'fr' }));
}

function percentile(costs: readonly Cost[], share: number): Cost {
  const of = (values: number[]): number =>
    values.sort((one, other) => one - other)[Math.floor(share * (values.length - 1))]!;
  return {
    milliseconds: of(costs.map((cost) => cost.milliseconds)),
    bytes: of(costs.map((cost) => cost.bytes)),
  };
}

function report(name: string, { milliseconds, bytes }: Cost): void {
  console.log(`${name}: ${milliseconds.toFixed(0)} ms of CPU, ${(bytes / 1000).toFixed(0)} KB`);
}

const games = Array.from({ length: 5 }, (_, seed) => randomGame('comoros', seed));
const traces = games.flatMap(tracesOf);
report('first turn, which starts the worker', await costOfTurn(traces[0]!));

const costs = [];
for (const trace of traces) costs.push(await costOfTurn(trace));
report(`median of ${traces.length} turns`, percentile(costs, 0.5));
report('90th percentile', percentile(costs, 0.9));
report('most', percentile(costs, 1));

for (const game of [games[0]!, ...RULESET_IDS.map(longestGame)]) {
  const name = `${game.positions[0]!.rules} game of ${game.turns.length} turns`;
  const scene = { position: currentPosition(game), bottom: 'south' } as const;
  report(name, await costOf(() => animator.gif({ kind: 'game', game, scene, language: 'fr' })));
}
console.log(`peak memory of the process: ${(process.resourceUsage().maxRSS / 1000).toFixed(0)} MB`);
await animator.close();

/**
 * Level 6 against level 6 of another build, at the same CPU time a turn, and the speed of each meanwhile.
 * `--opening` is the number of random turns that games start with: from 6 on, no book is used.
 *
 *     node dist/bench/rival.js OTHER/dist [--rules comoros] [--games 200] [--ms 20] [--opening 6] [--seed 1]
 */
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeMatch, playMatch, type Player } from '../harness/match.js';
import * as levels from '../src/computer/levels.js';
import type { SearchResult } from '../src/computer/search/search.js';
import * as situations from '../src/computer/situation.js';
import { cpuMs } from './cpu-time.js';
import { readOptions } from './options.js';

/** Releases up to 1.1.0 have `searchAtLevel`, which takes a bare level, in place of `searchAtStrength`. */
type Build = typeof situations & (typeof levels | { searchAtLevel: SearchAtLevel });
type SearchAtLevel = (
  situation: situations.Situation,
  level: 6,
  seed: number,
  stop: () => boolean,
) => SearchResult;

const {
  ms,
  opening,
  paths: [path],
  ...match
} = readOptions({ games: 200, ms: 20, opening: 6 });
if (!path) throw new RangeError('give the dist folder of the other build');

async function loadBuild(dist: string): Promise<Build> {
  const load = (file: string): Promise<object> =>
    import(pathToFileURL(resolve(dist, 'src/computer', file)).href) as Promise<object>;
  return { ...(await load('levels.js')), ...(await load('situation.js')) } as Build;
}

function contestant(build: Build): { play: Player; speed: () => string } {
  const spent = { ms: 0, nodes: 0 };
  return {
    play(game, random) {
      const started = cpuMs();
      const seed = Math.floor(random() * 2 ** 31);
      const situation = build.situationOf(game);
      const stop = (): boolean => cpuMs() >= started + ms;
      const { line, nodes } =
        'searchAtLevel' in build
          ? build.searchAtLevel(situation, 6, seed, stop)
          : build.searchAtStrength(situation, { level: 6 }, seed, stop);
      spent.ms += cpuMs() - started;
      spent.nodes += nodes;
      return line[0]!;
    },
    speed: () =>
      `${(spent.nodes / spent.ms / 1000).toFixed(2)} million nodes a CPU second, for ${Math.round(spent.ms / 1000)} s`,
  };
}

const ours = contestant({ ...levels, ...situations });
const theirs = contestant(await loadBuild(path));
const result = playMatch(ours.play, theirs.play, { ...match, openingTurns: opening });
console.log(`${match.rules}, ${ms} ms of CPU a turn: ${describeMatch(result)}`);
console.log(`this build: ${ours.speed()}\nthe other: ${theirs.speed()}`);

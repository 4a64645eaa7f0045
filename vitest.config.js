import process from 'node:process';
import { fileURLToPath, URL } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

const { TEST_POSTGRES_URL, TEST_POSTGRES_CLUSTER } = process.env;

const DIST = fileURLToPath(new URL('dist/', import.meta.url));

const RESTART_TEST = 'tests/faults/postgres-restart.test.ts';

/** Left to CI, which runs it on both databases: it alone takes a minute. */
const SLOW = process.env.CI ? [] : ['tests/faults/tournaments.test.ts'];

/** These mostly wait for other processes. Started last, they would leave the cores idle at the end. */
const LONGEST =
  /faults\/(kills|network|tournaments|sqlite)|playground\/(first-visit|page)|bot\/(whole-games|tournaments)|cli\/operating/;

class LongestFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => (LONGEST.test(moduleId) ? 0 : 1);
    // A worker serves one project, so each project's files stay together.
    return (await super.sort(files)).sort(
      (one, other) => one.project.name.localeCompare(other.project.name) || rank(one) - rank(other),
    );
  }
}

function project(name, test) {
  return { extends: true, test: { name, ...test } };
}

export default defineConfig({
  // Tests name the sources and run their build, as it ships. Through Vite, each use of an import would be a call.
  resolve: { alias: [{ find: /^(?:\.\.\/)+((?:src|commands|harness)\/)/, replacement: `${DIST}$1` }] },
  test: {
    server: { deps: { external: [/\/dist\/(src|commands|harness)\//] } },
    // Whole games run through a real bot, and a small server may be running other work.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Those games mostly wait, so four at once suit two cores. PostgreSQL needs a share for itself.
    maxWorkers: TEST_POSTGRES_URL ? 3 : 4,
    // Importing discord.js and carving the board anew for each file would take longer than most of them run.
    isolate: false,
    sequence: { sequencer: LongestFirst },
    // Most code runs too briefly here to repay being optimised. Later Nodes do not know all of these flags.
    execArgv: process.versions.node.startsWith('20.')
      ? ['--interrupt-budget=400000', '--wasm-tiering-budget=2000000000', '--min-semi-space-size=16']
      : [],
    expect: { poll: { timeout: 30_000, interval: 20 } },
    projects: [
      project('sqlite', {
        include: ['tests/**/*.test.ts'],
        exclude: [RESTART_TEST, ...SLOW, 'tests/postgres/**'],
      }),
      TEST_POSTGRES_URL &&
        project('postgres', {
          include: ['tests/{bot,faults,store,postgres}/**/*.test.ts'],
          exclude: [RESTART_TEST, '**/sqlite*.test.ts'],
          env: { TEST_DATABASE: 'postgres' },
        }),
      // Last and alone, since it cuts every other test's connections.
      TEST_POSTGRES_CLUSTER &&
        project('postgres restart', {
          include: [RESTART_TEST],
          env: { TEST_DATABASE: 'postgres' },
          sequence: { groupOrder: 1 },
        }),
    ].filter(Boolean),
  },
});

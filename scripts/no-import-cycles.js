// ESLint rules. The usual plugins pass over imports of types, which tie two files together just as much for a reader.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import typescript from 'typescript';

const imports = new Map();

function importsOf(file) {
  if (!imports.has(file)) {
    const named = typescript.preProcessFile(readFileSync(file, 'utf8')).importedFiles;
    const files = named.map(({ fileName }) => resolve(dirname(file), fileName.replace(/\.js$/, '.ts')));
    imports.set(
      file,
      files.filter((path) => path.endsWith('.ts') && existsSync(path)),
    );
  }
  return imports.get(file);
}

/** The steps that lead from `start` to `goal`, if any do. */
function wayTo(goal, start, stepsFrom, visited = new Set()) {
  if (start === goal) return [goal];
  if (visited.has(start)) return undefined;
  visited.add(start);
  for (const next of stepsFrom(start)) {
    const way = wayTo(goal, next, stepsFrom, visited);
    if (way) return [start, ...way];
  }
  return undefined;
}

/** A rule that reports the cycle which `findCycle` gives for a file, if any. */
function cycleRule(findCycle) {
  return {
    meta: { schema: false },
    create: (context) => ({
      Program(node) {
        const cycle = findCycle(context.filename, ...context.options);
        if (cycle) context.report({ node, message: `Import cycle: ${cycle.join(' → ')}` });
      },
    }),
  };
}

export const noImportCycles = cycleRule((file) =>
  importsOf(file)
    .map((next) => wayTo(file, next, importsOf))
    .find(Boolean)
    ?.map((step) => basename(step)),
);

/** Holds among the `features` of src, and among the folders of commands. Anyone may import a controls.ts. */
export const noFeatureCycles = cycleRule((file, features) => {
  function featureOf(path) {
    const [root, name, ...rest] = relative('.', path).split(sep);
    const isFeature = root === 'commands' ? rest.length > 0 : root === 'src' && features.includes(name);
    return isFeature ? join(root, name) : undefined;
  }
  const featuresImportedBy = (path) =>
    importsOf(path)
      .filter((next) => basename(next) !== 'controls.ts')
      .map(featureOf)
      .filter((other) => other && other !== featureOf(path));
  const stepsFrom = (feature) =>
    readdirSync(feature, { recursive: true })
      .filter((name) => name.endsWith('.ts'))
      .flatMap((name) => featuresImportedBy(resolve(feature, name)));

  const own = featureOf(file);
  const way =
    own &&
    featuresImportedBy(file)
      .map((next) => wayTo(own, next, stepsFrom))
      .find(Boolean);
  return way && [own, ...way];
});

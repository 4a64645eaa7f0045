// The usual plugins pass over imports of types, which tie two files together just as much for a reader.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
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

/** The imports that lead from `file` to `goal`, if any do. */
function wayTo(goal, file, visited) {
  for (const next of importsOf(file)) {
    if (next === goal) return [next];
    if (visited.has(next)) continue;
    const way = wayTo(goal, next, visited.add(next));
    if (way) return [next, ...way];
  }
  return undefined;
}

/** An ESLint rule. */
export const noImportCycles = {
  create: (context) => ({
    Program(node) {
      const cycle = wayTo(context.filename, context.filename, new Set());
      if (cycle)
        context.report({ node, message: `Import cycle: ${cycle.map((file) => basename(file)).join(' → ')}` });
    },
  }),
};

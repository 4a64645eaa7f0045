import type { Compilable, CompiledQuery, DialectAdapter, QueryResult } from 'kysely';
import type { Database } from './schema.js';

interface Template<Row> {
  readonly query: CompiledQuery<Row>;
  /** For each parameter, the value that it stands for, unless it is a constant. */
  readonly names: readonly (string | undefined)[];
}

/**
 * For the queries of every move, which take longer to build than to run. `build` is called once for each database
 * and each set of names among the values, with stand-ins for them, so it must only pass them on as parameters.
 */
export function compiledOnce<Values extends object, Row>(
  build: (db: Database, values: Values) => Compilable<Row>,
): (db: Database, values: Values) => Promise<QueryResult<Row>> {
  const known = new WeakMap<DialectAdapter, Map<string, Template<Row>>>();

  function templateFor(db: Database, names: readonly string[]): Template<Row> {
    const standIns = Object.fromEntries(names.map((name) => [name, `\0${name}`]));
    const query = build(db, standIns as Values).compile();
    return { query, names: query.parameters.map((each) => names.find((name) => standIns[name] === each)) };
  }

  return (db, values) => {
    const { adapter } = db.getExecutor();
    if (!known.has(adapter)) known.set(adapter, new Map());
    const templates = known.get(adapter)!;
    const key = Object.keys(values).join();
    if (!templates.has(key)) templates.set(key, templateFor(db, Object.keys(values)));
    const { query, names } = templates.get(key)!;
    const parameters = names.map((name, index) =>
      name ? values[name as keyof Values] : query.parameters[index],
    );
    return db.executeQuery({ ...query, parameters });
  };
}

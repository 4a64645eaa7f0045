import type { Compilable, CompiledQuery, DialectAdapter, QueryResult } from 'kysely';
import type { Database } from './schema.js';

/**
 * For the queries of every move, which take longer to build than to run. `build` is called once for each database,
 * with stand-ins for the values, so it must only pass them on as parameters.
 */
export function compiledOnce<Values extends object, Row>(
  build: (db: Database, values: Values) => Compilable<Row>,
): (db: Database, values: Values) => Promise<QueryResult<Row>> {
  const compiled = new WeakMap<DialectAdapter, CompiledQuery<Row>>();
  return (db, values) => {
    const byStandIn = new Map(
      Object.entries(values).map(([name, value]): [unknown, unknown] => [`\0${name}`, value]),
    );
    const { adapter } = db.getExecutor();
    if (!compiled.has(adapter)) {
      const standIns = Object.fromEntries(Object.keys(values).map((name) => [name, `\0${name}`]));
      compiled.set(adapter, build(db, standIns as Values).compile());
    }
    const query = compiled.get(adapter)!;
    const parameters = query.parameters.map((each) => (byStandIn.has(each) ? byStandIn.get(each) : each));
    return db.executeQuery({ ...query, parameters });
  };
}

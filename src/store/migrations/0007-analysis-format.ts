import { sql, type Kysely } from 'kysely';

// 1.1.0 stored an analysis board as the JSON of its objects. These are their shapes, and a record's writer, frozen.

interface OldMove {
  pit: string;
  direction: string;
  choices: string[];
  captures?: boolean;
}

interface OldNode {
  turn: OldMove;
  mark?: string;
  comment?: string;
  next: OldNode[];
}

interface OldPosition {
  rules: string;
  /** Each side's pits in a ring, South's first: A1 to A8, then B8 to B1. */
  seeds: number[];
  toMove: 'south' | 'north';
  reserves: { south: number; north: number };
  queens: { south: boolean; north: boolean };
  blocked: string | null;
}

interface OldBoard {
  record: {
    tree: Omit<OldNode, 'turn'> & { start: OldPosition };
    result: string;
    tags: Record<string, string>;
  };
  path: OldMove[];
  pending: OldMove | null;
  bottom: string;
  showsOpenings: boolean;
}

const STATEMENTS = [
  'alter table analysis_boards rename column board to record',
  `alter table analysis_boards add column path text not null default ''`,
  'alter table analysis_boards add column pending text',
  `alter table analysis_boards add column bottom text not null default 'mover'`,
  'alter table analysis_boards add column shows_openings integer not null default 0',
];

function writeMove({ pit, direction, choices, captures }: OldMove): string {
  return pit + direction + choices.join('') + (captures === false ? '*' : '');
}

function writePosition({ seeds, toMove, reserves, queens, blocked }: OldPosition): string {
  const row = (first: number): number[] => seeds.slice(first, first + 8);
  const rows = [row(24), row(16).reverse(), row(0), row(8).reverse()].join('/');
  const standing = (queens.south ? 'Q' : '') + (queens.north ? 'q' : '');
  return `${rows} ${toMove === 'south' ? 'S' : 'N'} ${reserves.south},${reserves.north} ${standing || '-'} ${blocked ?? '-'}`;
}

function writeComment({ comment }: { comment?: string }): string {
  return comment ? ` {${comment.replaceAll('}', ')')}}` : '';
}

/** `count` is how many turns came before, as if South had begun. */
function writeTurns([node, ...sideLines]: OldNode[], count: number): string {
  if (!node) return '';
  const number = `${Math.floor(count / 2) + 1}${count % 2 === 0 ? '.' : '...'}`;
  const brackets = sideLines.map((side) => ` (${writeTurns([side], count).trim()})`).join('');
  return ` ${number} ${writeMove(node.turn)}${node.mark ?? ''}${writeComment(node)}${brackets}${writeTurns(node.next, count + 1)}`;
}

function writeRecord({ tree, result, tags }: OldBoard['record']): string {
  const { start } = tree;
  const header = Object.entries({
    Rules: start.rules,
    Position: writePosition(start),
    ...tags,
    Result: result,
  }).map(
    ([name, value]) =>
      `[${name} "${value.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').replace(/["\\\]]/g, '\\$&')}"]\n`,
  );
  const turns = writeComment(tree) + writeTurns(tree.next, start.toMove === 'south' ? 0 : 1);
  return `${header.join('')}\n${`${turns} ${result}`.trim()}\n`;
}

/** Undefined for a damaged board, which is left as it is. */
function columnsOf(json: string): Record<string, string | number | null> | undefined {
  try {
    const { record, path, pending, bottom, showsOpenings } = JSON.parse(json) as OldBoard;
    return {
      record: writeRecord(record),
      path: path.map(writeMove).join(' '),
      pending: pending && writeMove(pending),
      bottom,
      shows_openings: Number(showsOpenings),
    };
  } catch {
    return undefined;
  }
}

export async function up(db: Kysely<{ analysis_boards: { id: string; record: string } }>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
  // One board at a time, since each may be large.
  for (const { id } of await db.selectFrom('analysis_boards').select('id').execute()) {
    const row = await db
      .selectFrom('analysis_boards')
      .select('record')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    const columns = columnsOf(row.record);
    if (columns) await db.updateTable('analysis_boards').set(columns).where('id', '=', id).execute();
  }
}

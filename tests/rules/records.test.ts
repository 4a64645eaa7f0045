import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { randomGame } from '../../harness/games.js';
import { recordName } from '../../src/language/record-name.js';
import { wordRefusal } from '../../src/language/refusals.js';
import { LANGUAGES, translator } from '../../src/language/translate.js';
import {
  atOnce,
  countTurns,
  currentPosition,
  decodeText,
  gameOutcome,
  inSlices,
  legalTurns,
  listRecords,
  mainLine,
  MAX_RECORD_BYTES,
  MAX_RECORD_GAMES,
  MAX_RECORD_NESTING,
  newGame,
  readAnnotatedRecord,
  readListedRecord,
  readRecord,
  recordDate,
  resultFor,
  RULESET_IDS,
  startPosition,
  withLine,
  withMainLine,
  writeAnnotatedRecord,
  writeRecord,
  type Branches,
  type GameTree,
} from '../../src/rules/index.js';
import { valueOf, written } from '../support/games.js';

fc.configureGlobal({ seed: 1994 });

const turnsOf = (text: string) => written(valueOf(readRecord(text)).game);
const readings = (text: string) =>
  valueOf(listRecords(text)).map((listed) => valueOf(atOnce(readListedRecord(listed))));
const rewritten = (text: string) =>
  writeAnnotatedRecord(readings(text)[0]!).split('\n\n')[1]!.trim().replaceAll('\n', ' ');

describe('a record', () => {
  const CLEAN = '[Rules "comoros"]\n[South "Zaïna"]\n\n1. A6L* a5R 2. A3L a8R= *\n';
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');

  it.each([
    ['Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
    ['bare returns', `Finale\n${CLEAN}`.replaceAll('\n', '\r')],
    ['a BOM', `\ufeff${CLEAN}`],
    ['UTF-16', utf16(`\ufeff${CLEAN}`)],
    ['UTF-16 with no BOM', utf16(CLEAN)],
    ['big-endian UTF-16', utf16(`\ufeff${CLEAN}`).swap16()],
    ['Windows-1252', Buffer.from(CLEAN, 'latin1')],
    ['curly quotes', CLEAN.replace(/"(.*)"/g, '“$1”')],
    ['a title', `Finale 2 : A contre B\n${CLEAN}`],
    ['closing words', `${CLEAN}\nUne belle partie.`],
    ['comments', CLEAN.replace('a5R', '{or a6L,\nthen 2. A7R [South "x"]} a5R{!}')],
    ['non-breaking spaces', CLEAN.replaceAll(' ', '\u00a0')],
    ['no move numbers', CLEAN.replace(/\d\. /g, '')],
    ['numbers against their turns', CLEAN.replace(/\. /g, '.')],
    ['no final stay', CLEAN.replace('=', '')],
    ['its tags last', CLEAN.split('\n\n').reverse().join('')],
    ['a tag among its turns', CLEAN.replace('[South "Zaïna"]', '').replace('2.', '[South "Zaïna"] 2.')],
  ])('reads the same with %s', (_, saved) => {
    expect(readRecord(decodeText(Buffer.from(saved)))).toEqual({
      ok: true,
      value: valueOf(readRecord(CLEAN)),
    });
  });

  it.each([
    '1: 7L* 5R; 2: 6R* 6R*;',
    '1 : 7L* 5R ;\n2 : 6R* 6R*',
    '1) 7L 5R\n2) 6R 6R',
    '1- 7L - 5R\n2- 6R - 6R',
    ';1: 7 gauche 5 droite\n;2: 6R 6R',
    '1. 7L∗ 5R 2. 6R⁎ 6R＊',
    '`1. A7L* a5R 2. A6R* a6R*`',
    '```text\n1. A7L* a5R 2. A6R* a6R*```',
    '**1.** A7L\\* a5R\n**2.** A6R\\* a6R\\*',
    '> 1. A7L a5R\n> 2. A6R a6R',
    '1. A7L*?! a5R!!\n2. A6R* ? a6R* $2 +-',
    '1. A7L* 1… a5R 2. A6R* 2. ... a6R*.',
    '7 gauche 5 droite\n6 droite 6 droite',
    '7 à gauche, 5 à droite, 6 à droite, 6 à droite',
    '7 left\n5 right\n6 → 6 ➡️',
    '7L (6L) (6R)\n5R 6R 6R',
    '1. A7<* a5> 2. A6>* a6>*',
    '1. A7L a5> 2. A6> a6>',
    '1{x}. A7L a5R 2{y}. A6R a6R',
    '1. A7L{x}*, a5R; 2. A6R {y} *; a6R',
    '1. A7L*\n\n1. a5R\n\n2. A6R*\n\n2. a6R*',
    '1. A7L a5R 2. A6R a6R 1 - 0 abandon',
    '1. A7L 2. a5R 3. A6R 4. a6R',
    'Moves: 1. A7L* a5R 2. A6R* a6R*',
    '1. A7L* a5R [%clk 0:00:30] 2. A6R* a6R*',
    '1. A7L* a5R (prend 2 graines) 2. A6R* a6R*',
    '1 A7L* a5R\n2 A6R* a6R*',
    '1\tA7L*\ta5R\n2\tA6R*\ta6R*',
    'N°;Sud;Nord\n1;A7L*;a5R\n2;A6R*;a6R*',
    '"1","A7L*","a5R"\n"2","A6R*","a6R*"',
    '| # | South | North |\n|---|---|---|\n| 1 | A7L* | a5R |\n| 2 | A6R* | a6R* |',
    ...[
      'Ronde 3 !',
      'Score: 2 - 1',
      '1: Ronde 3',
      '(3)',
      'Comores gagne 1-0',
      'A6L a5R is the opening that I like best',
    ].map((title) => `${title}\n7L 5R 6R 6R`),
  ])('reads the turns of %j', (text) => {
    expect(turnsOf(text)).toBe('A7L* a5R A6R* a6R*');
    expect(readings(text)[0]!.warnings.filter(({ reason }) => reason !== 'record-ignored')).toEqual([]);
  });

  it.each([
    ['1. A6<* a5> 2. A3< a8>', 'a8R='],
    ['1. A6<* a5> 2. A3< a8>+', 'a8R>'],
    ['1. A6L* a5R 2. A3L a8+', 'a8R>'],
    ['1. A6L* a5R 2. A3L a8>', 'a8R>'],
    ['6 gauche 5 droite 3 gauche 8 droite semer', 'a8R>'],
  ])('ends %j with %s', (text, last) => expect(turnsOf(text)).toBe(`A6L* a5R A3L ${last}`));

  it.each([
    ['A6L a5R', 'comoros'],
    [written(randomGame('zanzibar', 1)), 'zanzibar'],
    // Under the Comoros rules the last sign could only be stretched to mean right.
    ['A7L* a5R A6L* a6L A2L> a6R>', 'zanzibar'],
    ['B7R', 'kujifunza'],
    [written(randomGame('mayotte', 4)), 'mayotte'],
  ])('finds the rules (%#)', (text, rules) => {
    const { rulesGuessed, game } = valueOf(readRecord(text));
    expect([rulesGuessed, game.positions[0]!.rules]).toEqual([true, rules]);
  });

  const NEVER_BLOCKED =
    '[Rules "zanzibar"] [Position "9,9,9,9,9,9,0,0/0,0,0,0,2,0,0,0/0,0,0,0,6,2,0,0/0,0,0,0,0,0,0,0 S 0,0 Q A5"]';

  it.each([
    ['1. A6L a5R 2. A7R', { reason: 'record-turn', number: 2, side: 'south', legal: ['A3L', 'A3R'] }],
    ['1. A9L a5R', { reason: 'record-turn', number: 1, text: 'A9L' }],
    ['1. A6L a5R\n\n2. A9L', { reason: 'record-turn', number: 2, text: 'A9L' }],
    ['1. A7L a5R (1... b2L) 2. A6R', { reason: 'record-turn', number: 1, side: 'north', text: 'b2L' }],
    [`${written(randomGame('comoros', 1))} A1L`, { reason: 'record-after-end' }],
    ['[Rules "kujifunza"]\na2> f3> h1> h4<', { reason: 'record-notation', text: 'f3>' }],
    ['1. e4 e5 2. Nf3 Nc6 3. Bb5 a6', { reason: 'record-notation', text: 'e4' }],
    ['1. A7L (1. A6L a5R', { reason: 'record-brackets' }],
    ['1. A7L a5R)', { reason: 'record-brackets' }],
    [`1. A7L ${'(A6L '.repeat(MAX_RECORD_NESTING + 1)}`, { reason: 'record-too-deep' }],
    [`1. A7L ${'(A6L) '.repeat(1000)}`, { reason: 'record-too-long' }],
    ['1. A7L 1-0\n'.repeat(2), { reason: 'record-several-games', games: 2 }],
    ['1. A7L 1-0\n'.repeat(MAX_RECORD_GAMES + 1), { reason: 'record-too-many-games' }],
    ['[Rules "oware"] A6L', { reason: 'record-rules', text: 'oware' }],
    ['[Result "1-0"] A6L 0-1', { reason: 'record-wrong-result' }],
    [NEVER_BLOCKED, { reason: 'position-never-blocked' }],
    ['', { reason: 'record-empty' }],
    [' '.repeat(MAX_RECORD_BYTES + 1), { reason: 'record-too-large' }],
  ])('is refused (%#)', (text, refusal) => expect(readRecord(text)).toMatchObject({ refusal }));

  it('opens whatever its start, if the bot saved or exported it', () => {
    expect(readRecord(`${NEVER_BLOCKED} [Site "Discord"]`).ok).toBe(true);
    expect(atOnce(readListedRecord(valueOf(listRecords(NEVER_BLOCKED))[0]!, { isSaved: true })).ok).toBe(
      true,
    );
  });

  it('is read up to a wrong turn, and loses only the line that holds it', () => {
    expect(rewritten('1. A7L* a5R 2. B6R a6R 1-0')).toBe('1. A7L* a5R *');
    expect(rewritten('[Rules "comoros"] 1. A7L (1. A6L b2L) a5R 1-0')).toBe('1. A7L* (1. A6L*) 1... a5R 1-0');
  });

  it('can be read in slices', async () => {
    const game = randomGame('comoros', 3);
    const [listed] = valueOf(listRecords(`${written(game)}`.replace(' ', ` (${written(game)}) `)));
    let pauses = 0;
    const read = await inSlices(readListedRecord(listed!), async () => void pauses++);
    expect(valueOf(read).game).toEqual(game);
    expect(pauses).toBeGreaterThan(game.turns.length / 25);
  });

  it('is dated by the day in the Comoros', () => {
    expect(['20:59', '21:00'].map((time) => recordDate(Date.parse(`2026-03-01T${time}Z`)))).toEqual([
      '2026-03-01',
      '2026-03-02',
    ]);
  });
});

describe('what a record leaves in doubt', () => {
  const GAME = '1. A7L* a5R 2. A6R* a6R*';
  const missing = (number: number, side: string) => ({ reason: 'record-missing-turn', number, side });

  it.each([
    ['1. 7L* 2. 6R*', missing(1, 'north')],
    ['1. 7L* 5R 2. 6R* 3. 7R* 8L*', missing(2, 'north')],
    ['1. A7L* a5R\n2. A6R*\n3. A7R* a8L*\n4. A8R* a6R*', missing(2, 'north')],
    ['1. 7L* 5R 2. 6R* 6R* 3. 7R* 4. 8R*', missing(3, 'north')],
    ['1. 7L* 5R 2. 6R* 6R* 3. 7R* 8L* 4. 8R* 6R* 5. 5R* 6. 7R* 6R*', missing(5, 'north')],
    ['1. A7L* a5R 2. ... a6R* 3. A7R*', missing(2, 'south')],
    ['1... a6R*', missing(1, 'south')],
    ['1. A7L* 2. a5R 4. a6R*', missing(3, 'south')],
    ['1;A7L*;a5R\n2;A6R*\n3;A7R*', missing(2, 'north')],
    ['1. A7L* a5R A6R* a6R* 2. A7R*', { reason: 'record-misnumbered', number: 2, text: 'A7R*' }],
    ['1. A7L* a5R 2. A6R* (1. A6L*)', { reason: 'record-misnumbered', number: 1 }],
    ['1. A7L* a5R {too soon 2. A6R* {solid} 2... a6R* 3. A7R*', { reason: 'record-open-comment' }],
    [`Score: 2 - 1\n${GAME}`, { reason: 'record-ignored', text: 'Score: 2 - 1' }],
    [`Comores gagne 1-0\n${GAME}`, { reason: 'record-ignored', text: 'Comores gagne 1-0' }],
    [`[Résultat "1-0"]\n${GAME} 0-1`, { reason: 'record-ignored', text: '[Résultat "1-0"]' }],
    [`[Variant "oware"]\n${GAME}`, { reason: 'record-ignored', text: '[Variant "oware"]' }],
    ['[Variant "zanzibar"]\nB7R', { reason: 'record-ignored', text: '[Variant "zanzibar"]' }],
    [`Position : la mienne\n${GAME}`, { reason: 'record-ignored' }],
  ])('still opens %j, with a warning in each language', (text, expected) => {
    const { warnings } = valueOf(readRecord(text));
    expect(warnings).toMatchObject([expected]);
    for (const language of LANGUAGES)
      expect(wordRefusal(warnings[0]!, translator(language), String)).toMatch(/^[^$]{40,}$/);
  });

  it('names a missing turn beside the illegal turn that it leads to', () => {
    expect(readings('[Rules "comoros"] 1. A7L* 2. A6R*')[0]).toMatchObject({
      fault: { reason: 'record-turn' },
      warnings: [missing(1, 'north')],
    });
  });

  it.each([
    [`[Résultat "1-0"]\n${GAME}`, '1-0'],
    [`[Result 1-0]\n${GAME}`, '1-0'],
    [`Result: 0-1\n\n${GAME}`, '0-1'],
    [`${GAME}\n\nResult: 0-1`, '0-1'],
    [`${GAME}\n\nRésultat : 1-0`, '1-0'],
    [`${GAME}\n\nNord abandonne, 1-0`, '1-0'],
    [`${GAME} 1:0`, '1-0'],
    [`${GAME} 0.5-0.5`, '1/2-1/2'],
    [`[Result "½–½"] ${GAME}`, '1/2-1/2'],
    [`[Result "?"]\n${GAME}`, '*'],
    [`Date : 2026-01-01 à 10:01\n${GAME}`, '*'],
  ])('reads the result of %j as %s', (text, result) => {
    expect([valueOf(readRecord(text)), turnsOf(text)]).toMatchObject([
      { result, warnings: [] },
      'A7L* a5R A6R* a6R*',
    ]);
  });

  it.each([
    ['[Règles "zanzibar"]', 'zanzibar'],
    ['[Variant "zanzibar"]', 'zanzibar'],
    ['[Rules zanzibar]', 'zanzibar'],
    ['[Rules="zanzibar"]', 'zanzibar'],
    ['**Règles :** Mayotte', 'mayotte'],
    ['[Rules "Comores"]', 'comoros'],
  ])('reads %s as the %s rules', (tag, rules) => {
    const { game, rulesGuessed, warnings } = valueOf(readRecord(`${tag}\n${GAME}`));
    expect([game.positions[0]!.rules, rulesGuessed, warnings]).toEqual([rules, false, []]);
  });

  it.each([
    ['1. A7L* a5R ; a quiet start\n2. A6R*', 'a quiet start'],
    ['1. A7L* a5R\nSouth now builds up.\n2. A6R*', 'South now builds up'],
    ['1. A7L* a5R\nSouth takes 2 seeds.\n2. A6R*', 'South takes 2 seeds'],
    ['1. 7 gauche 5 à droite bien vu 2. 6R', 'bien vu'],
  ])('keeps the remark in %j as a comment, and says so', (text, remark) => {
    expect(rewritten(text)).toBe(`1. A7L* a5R {${remark}} 2. A6R* *`);
    expect(readings(text)[0]!.warnings).toMatchObject([{ reason: 'record-prose' }]);
  });

  it.each([
    '1. A7L\n\nNord abandonne, 1-0\n\nPartie 2\n1. A6L\n\nSud abandonne, 0-1',
    'Result: 1-0\n\n1. A7L\n\nResult: 0-1\n\n1. A6L',
  ])('gives each game of %j its own result', (text) => {
    expect(readings(text)).toMatchObject([
      { result: '1-0', warnings: [] },
      { result: '0-1', warnings: [] },
    ]);
  });
});

describe('side lines and comments', () => {
  it.each([
    ['1. A7L* a5R (1... a5L) 2. A6R* a6R*', '1. A7L* a5R (1... a5L) 2. A6R* a6R* *'],
    ['7L 5R [5L] 6R', '1. A7L* a5R (1... a5L) 2. A6R* *'],
    ['1. 7L (6L 5R (5L) 3L 8) 5R', '1. A7L* (1. A6L* a5R (1... a5L) 2. A3L a8R=) 1... a5R *'],
    ['1) 7L (1) 6L 5R 2) 3L) 5R', '1. A7L* (1. A6L* a5R 2. A3L) 1... a5R *'],
    ['1. 7L (1. 7L 5L 1-0) 5R', '1. A7L* a5R (1... a5L) *'],
    [
      '{Finale}\n1. 7L $5 {a} {b} ({Mieux} 6L) 5R (bon coup) 0-1 {c}',
      '{Finale} 1. A7L*!? {a b} (1. A6L* {Mieux}) 1... a5R {bon coup c} 0-1',
    ],
  ])('reads %j', (text, expected) => expect(rewritten(text)).toBe(expected));

  const comments = fc.string({ unit: fc.constantFrom(...'ab 1.-0*(){["]\n') }).map((text) => text.trim());

  it('survive export', () => {
    const paths = fc.array(fc.array(fc.nat(2), { maxLength: 12 }), { maxLength: 15 });
    fc.assert(
      fc.property(
        fc.constantFrom(...RULESET_IDS),
        paths,
        fc.infiniteStream(comments),
        (rules, picks, texts) => {
          let tree: GameTree = { start: startPosition(rules), next: [] };
          for (const path of picks) {
            let game = newGame(tree.start);
            for (const pick of path) {
              const legal = legalTurns(currentPosition(game));
              if (legal.length > 0) game = newGame(tree.start, [...game.turns, legal[pick % legal.length]!]);
            }
            tree = withLine(tree, game.turns);
            if (path.length % 3 === 0) tree = withMainLine(tree, game.turns);
          }
          const annotate = <Node extends Branches>(node: Node): Node => {
            const comment = texts.next().value;
            return { ...node, ...(comment && { comment }), next: node.next.map(annotate) };
          };
          tree = annotate(tree);
          const outcome = gameOutcome(newGame(tree.start, mainLine(tree)));
          const record = { tree, result: outcome ? resultFor(outcome.winner) : ('*' as const), tags: {} };
          const read = valueOf(readAnnotatedRecord(writeAnnotatedRecord(record)));
          expect([read.tree, read.warnings]).toEqual([tree, []]);
        },
      ),
      { numRuns: 60 },
    );
  });
});

describe('a file of several games', () => {
  const names = (text: string) =>
    valueOf(listRecords(text)).map((listed) => recordName(listed, translator('en')).name);

  it.each([
    '[Rules "zanzibar"]\n1. A7L* a5R *\n\n[Rules "comoros"]\n1. A6L* *',
    '[South "a"] 7L 5R [South "b"] 6L',
    '1. A7L a5R 1-0\nPartie 2\n1. A6L 0-1',
    '1. A7L a5R\n\n1. A6L',
    'Partie 1\n1: 7L* 5R;\n\nPartie 2\n1: 6L*;',
  ])('lists those of %j', (text) => {
    expect(readings(text).map(({ game }) => written(game))).toEqual(['A7L* a5R', 'A6L*']);
  });

  it('names them by their players, their title or their first turns', () => {
    expect(names('[South "Player 1"] 1. A7L 1-0\nFinale\n1. A6L 1-0\n1. A6R {x} a6R')).toEqual([
      'Player 1 – North',
      'Finale',
      '1. A6R a6R',
    ]);
  });

  it('gives back each game of an export, those won by forfeit too', () => {
    const records = Array.from({ length: 12 }, (_, seed) => {
      const played = randomGame(RULESET_IDS[seed % RULESET_IDS.length]!, seed);
      const game = seed % 3 === 0 ? newGame(played.positions[0]!) : played;
      const result = seed % 6 === 3 ? ('*' as const) : resultFor(gameOutcome(played)!.winner);
      return { game, result, tags: { South: `Player ${seed}`, Round: '1' } };
    });
    expect(readings(records.map(writeRecord).join('\n'))).toMatchObject(records);
  });
});

it('answers long repeats and odd Unicode with a game or a clear refusal', () => {
  const piece = fc.oneof(
    fc.constantFrom(
      ...'{}[]()"\\*!<+>: \n\r\0\u0301\u0316\uFF9E\uFDFA\u200B\u202E\uD800½７',
      '[a"',
      '[a ""]',
      '1. A6L ',
      '1-0 ',
      'gauche',
    ),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const run = fc
    .tuple(fc.array(piece, { minLength: 1, maxLength: 3 }), fc.constantFrom(1, 2, 30, 1000, 20_000))
    .map(([pieces, times]) => pieces.join('').repeat(times));
  fc.assert(
    fc.property(
      fc.constantFrom('', '1. A6L ', '[Rules "comoros"]\n1. A6L {'),
      fc.array(run, { maxLength: 4 }),
      (start, runs) => {
        const read = readAnnotatedRecord(start + runs.join(''));
        if (read.ok) {
          expect(countTurns(valueOf(readAnnotatedRecord(writeAnnotatedRecord(read.value))).tree)).toBe(
            countTurns(read.value.tree),
          );
        } else {
          for (const language of LANGUAGES)
            expect(wordRefusal(read.refusal, translator(language), String)).toMatch(/^[^]{15,1500}$/);
        }
      },
    ),
    { numRuns: 300 },
  );
});

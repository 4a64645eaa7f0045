/**
 * A club's evening in the playground, in French on a phone: 15 members and 10 guests, one of them late, play five
 * Swiss rounds on wood. Only the guests' names are typed. The final table is checked against the results tapped.
 * Usage: node dist/bench/tournament/evening.js [--seed N] [folder for screenshots]
 */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { chromium, type Locator } from 'playwright-core';
import { CHROMIUM, PHONE } from '../../harness/chromium.js';
import { startBot } from '../../src/cli/bot.js';
import { createLog } from '../../src/cli/log.js';
import { startPlayground } from '../../src/playground/server.js';
import { pick, seededRandom } from '../../src/random.js';
import { openDatabase } from '../../src/store/database.js';
import { readOptions } from '../options.js';

const ROUNDS = 5;
const MEMBERS = 15;
const GUESTS = [
  'Saïd',
  'Zaïna',
  'Mohamed Ali',
  'Mohamed Soilihi',
  'Anli',
  'Fatima',
  'Nassur',
  'Echat',
  'Bacar',
];
const LATECOMER = 'Moinaecha';

const { seed, paths } = readOptions({});
const random = seededRandom(seed);
const playground = await startPlayground({ port: 0 });
const { token, apiUrl, url } = playground;
const deps = { db: await openDatabase(':memory:'), now: Date.now, random: seededRandom(seed) };
const bot = await startBot({ token, apiUrl, deps, log: createLog('warn', token) });
const browser = await chromium.launch(CHROMIUM);
const page = await browser.newPage({ ...PHONE, locale: 'fr' });
await page.goto(url);

let [taps, screenshots] = [0, 0];
const points = new Map<string, number>();
const met = new Set<string>();

const message = (hasText: string | RegExp): Locator => page.getByRole('article').filter({ hasText }).last();
const playAs = (member: number): Promise<unknown> =>
  page.locator('#players').selectOption({ index: member - 1 });

async function tap(within: Locator, name: string | RegExp): Promise<void> {
  taps++;
  await within.getByRole('button', { name, exact: true }).first().tap();
}

async function choose(within: Locator, menuName: string, ...lines: (string | RegExp)[]): Promise<void> {
  const menu = within.locator('.menu', { hasText: menuName });
  taps++;
  await menu.locator('summary').tap();
  for (const line of lines) await tap(menu, line);
}

async function look(at: Locator, name: string): Promise<void> {
  await at.scrollIntoViewIfNeeded();
  if (paths[0]) await page.screenshot({ path: join(paths[0], `${++screenshots + 10}-${name}.png`) });
}

async function addGuests(names: readonly string[]): Promise<void> {
  await tap(message('Inscrire des invités'), 'Inscrire des invités');
  await page.getByRole('dialog').getByRole('textbox').fill(names.join('\n'));
  await tap(page.getByRole('dialog'), 'Envoyer');
  await look(message(new RegExp(`Ajout.*${names[0]}`)), 'guests');
}

async function organise(): Promise<void> {
  await tap(message('Bienvenue'), /^\/mraha help/);
  await choose(message('le club, réglages'), 'le club, réglages', /^Le club/);
  await look(message('Organiser un tournoi'), 'club');
  await tap(message('Organiser un tournoi'), 'Organiser un tournoi');
  await choose(message('Quel genre'), 'Choisir un genre', /^Tournoi suisse · Sur plateaux/);
  await look(message('La fiche est en place'), 'created');
  for (const member of [2, 3]) {
    await playAs(member);
    await tap(message('On joue dans la salle'), 'S’inscrire');
    await message(new RegExp(`inscription.*Joueur ${member}`)).waitFor();
  }
  await playAs(1);
  await tap(message('La fiche est en place'), 'Inscrire du monde');
  const others = Array.from({ length: MEMBERS }, (_, index) => `Joueur ${index + 1}`).toSpliced(1, 2);
  await choose(message('Inscrire des membres'), 'Inscrire des membres', ...others, 'Envoyer');
  await message(`${MEMBERS} inscriptions`).getByText('Ajout').waitFor();
  await addGuests(GUESTS);
  await tap(message('Ajout'), 'Lancer');
}

/** Taps a result at random, and notes what it is worth. */
async function giveResult(screen: Locator, south: string, north: string): Promise<void> {
  const won = pick([1, 1, 0.5, 0, 0], random);
  await tap(screen, won === 0.5 ? 'Match nul' : `${won ? south : north} a gagné`);
  await screen.getByRole('button', { name: 'Annuler ce résultat' }).waitFor();
  points.set(south, (points.get(south) ?? 0) + won).set(north, (points.get(north) ?? 0) + 1 - won);
  const pair = [south, north].sort().join();
  assert(!met.has(pair), `${pair} met twice`);
  met.add(pair);
}

/** The first member with a table gives their own result, and the organiser gives the others. */
async function playRound(round: number): Promise<void> {
  const post = message(new RegExp(`Ronde ${round} sur ${ROUNDS} · Tournoi`));
  await look(post, `round-${round}`);
  const text = (await post.locator('.text').innerText()).replace(/[^\S\n]/g, ' ');
  const tables = [...text.matchAll(/Table (\d+) : (.+) – (.+)/g)].map(
    (found) => found.slice(1) as [string, string, string],
  );
  const bye = /Exempt.*: (.+)/.exec(text)?.[1];
  if (bye) points.set(bye, (points.get(bye) ?? 0) + 1);
  assert.equal(2 * tables.length + Number(!!bye), MEMBERS + GUESTS.length + Number(round > 1));

  const screenOf = (table: string): Locator => message(new RegExp(`Ronde ${round}, table ${table}\\D`));
  const own = tables.find(([, south]) => /^Joueur (?!1$)/.test(south))!;
  await playAs(Number(own[1].split(' ')[1]));
  await tap(post, 'Mon résultat');
  if (round === 1) await look(screenOf(own[0]), 'own-result');
  await giveResult(screenOf(own[0]), own[1], own[2]);
  await playAs(1);
  await post.locator('.text strong', { hasText: '–' }).waitFor();
  let latest = post;
  for (const [table, south, north] of tables.filter((each) => each !== own)) {
    await choose(latest, 'Saisir le résultat', new RegExp(`^Table ${table}\\D`));
    latest = screenOf(table);
    await giveResult(latest, south, north);
  }
  if (round === 1) {
    await look(latest, 'last-result');
    await tap(post, 'Options');
    await look(message('Inscrire du monde'), 'options');
    await tap(message('Inscrire du monde'), 'Inscrire du monde');
    await addGuests([LATECOMER]);
  }
  await tap(latest, round < ROUNDS ? 'Ronde suivante' : 'Terminer le tournoi');
}

async function checkStandings(): Promise<void> {
  const podium = message('🥈');
  await look(podium, 'podium');
  await tap(podium, 'Partager');
  await look(message('Appuyez longuement'), 'share');
  await tap(podium, 'Classement');
  const shown = new Map<string, number>();
  for (const number of [1, 2]) {
    const standings = message('Exporter').filter({ hasText: `Page ${number} sur` });
    await look(standings, 'standings');
    const words = (await standings.locator('img[src^="/files"]').getAttribute('alt'))!;
    for (const [, name, whole, half] of words.matchAll(/^\d+\. (.+)\s: (\d*)(½?)/gm))
      shown.set(name!, Number(whole) + (half ? 0.5 : 0));
    if (number === 1) await tap(standings, /Suivant/);
  }
  assert.deepEqual(shown, points);
}

try {
  await organise();
  for (let round = 1; round <= ROUNDS; round++) await playRound(round);
  await checkStandings();
  console.log(`${points.size} people, ${met.size} matches, ${taps} taps. The table agrees with the results.`);
} finally {
  await look(page.locator('#scroller'), 'end');
  await Promise.all([browser.close(), bot.stop()]);
  await Promise.all([playground.close(), deps.db.destroy()]);
}

import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';
import { noFeatureCycles, noImportCycles } from './scripts/no-import-cycles.js';

/** The folders of src that are not features, each with the only folders that it may import. */
const BASE = {
  rules: [],
  language: ['rules'],
  computer: ['rules'],
  render: ['rules', 'language'],
  store: ['rules'],
};
const TOOLS = { 'stand-in': [], playground: ['language', 'stand-in'] };

const FOLDERS = readdirSync('src').filter((name) => !name.includes('.'));
const FEATURES = FOLDERS.filter(
  (name) => !(name in BASE || name in TOOLS || ['discord', 'cli'].includes(name)),
);

const NO_DISCORD = { group: ['discord.js'], message: 'This folder knows nothing of Discord.' };

function only(allowed) {
  const forbidden = [...FOLDERS, 'commands'].filter((name) => !allowed.includes(name));
  return {
    regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
    message: 'Imports run one way: see docs/architecture.md.',
  };
}

function restrict(files, ...patterns) {
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const MODEL = [...Object.keys(BASE), ...FEATURES];

const layout = [
  ...Object.entries(BASE).map(([name, allowed]) =>
    restrict(`src/${name}/**`, only([name, ...allowed]), NO_DISCORD),
  ),
  ...Object.entries(TOOLS).map(([name, allowed]) => restrict(`src/${name}/**`, only([name, ...allowed]))),
  ...FEATURES.map((name) => restrict(`src/${name}/**`, only(MODEL), NO_DISCORD)),
  restrict('src/discord/**', only([...MODEL, 'discord'])),
  restrict('commands/**', {
    regex: '/src/(cli|stand-in|playground)/',
    message: 'The bot does not know what runs it.',
  }),
  restrict('src/rules/**', only(['rules']), {
    regex: '^(?!\\.)|^(\\.\\./)+(assets|random|package-files)',
    message: 'The rules import nothing else.',
  }),
  restrict('src/store/migrations/**', {
    regex: '^(?!kysely$|node:|\\./|\\.\\./\\.\\./rules/index\\.js$)',
    message: 'A migration must do the same for ever. Of live code it may import only the released rules.',
  }),
];

export default defineConfig(
  { ignores: ['dist', 'dist.next', 'data'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['{src,commands,harness,bench,scripts}/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: {
      project: { rules: { 'no-import-cycles': noImportCycles, 'no-feature-cycles': noFeatureCycles } },
    },
    rules: {
      'project/no-import-cycles': 'error',
      'project/no-feature-cycles': ['error', FEATURES],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  layout,
);

import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';
import { noImportCycles } from './scripts/no-import-cycles.js';

/** Each part, with the parts it may import. This is the direction drawn in docs/architecture.md. */
const LAYERS = {
  rules: [],
  language: ['rules'],
  computer: ['rules'],
  render: ['rules', 'language'],
  store: ['rules'],
  learning: ['rules', 'computer', 'store'],
  sessions: ['rules', 'computer', 'store', 'learning'],
  tournaments: ['rules', 'store', 'sessions'],
  referee: ['rules', 'computer', 'store', 'learning', 'sessions', 'tournaments'],
  discord: [
    'rules',
    'language',
    'computer',
    'render',
    'store',
    'learning',
    'sessions',
    'tournaments',
    'referee',
  ],
  commands: [
    'rules',
    'language',
    'computer',
    'render',
    'store',
    'learning',
    'sessions',
    'tournaments',
    'discord',
  ],
  'stand-in': [],
  playground: ['language', 'stand-in'],
};

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const forbidden = [...Object.keys(LAYERS), 'cli'].filter((part) => ![layer, ...allowed].includes(part));
  const patterns = [
    { regex: `^(\\.\\./)+(src/)?(${forbidden.join('|')})/`, message: 'Imports run one way.' },
    ...(layer === 'rules'
      ? [
          {
            regex: '^(?!\\.)|^(\\.\\./)+(assets|random|package-files)',
            message: 'The rules import nothing else.',
          },
        ]
      : []),
    ...(['discord', 'commands', 'stand-in', 'playground'].includes(layer)
      ? []
      : [{ group: ['discord.js'], message: 'This part knows nothing of Discord.' }]),
  ];
  return {
    files: [layer === 'commands' ? 'commands/**' : `src/${layer}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
});

export default defineConfig(
  { ignores: ['dist', 'data'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['{src,commands,harness,bench,scripts}/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { project: { rules: { 'no-import-cycles': noImportCycles } } },
    rules: {
      'project/no-import-cycles': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  layerRules,
);

import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The folders of src, lowest first. Each may import only from those before it. */
const LAYERS = [
  'text',
  'numeric',
  'read',
  'roster',
  'evaluate',
  'networks',
  'learners',
  'variables',
  'features',
  'methods',
  'decide',
  'explain',
  'model',
  'score',
  'study',
  'results',
  'saved',
  'wording',
  'charts',
  'export',
  'samples',
  'ui',
];

const oneWayImports = LAYERS.slice(0, -1).map((layer, level) => ({
  files: [`src/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${[...LAYERS.slice(level + 1), 'workers'].join('|')})/|^svelte`,
            message: 'Imports run one way, from ui down to the numerical code.',
          },
        ],
      },
    ],
    'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'sessionStorage', 'indexedDB'],
  },
}));

const WORDS = '[value=/\\p{L}/u]';
const SHOWN_ATTRIBUTE =
  'SvelteAttribute[key.name=/^(label|title|placeholder|aria-label|alt|summary|doing)$/]';
const SHOWN_EXPRESSION = `:matches(SvelteElement, SvelteIfBlock, SvelteElseBlock, ${SHOWN_ATTRIBUTE}) > SvelteMustacheTag`;

const noBareWords = [
  `:not(SvelteStyleElement) > SvelteText${WORDS}`,
  `${SHOWN_ATTRIBUTE} > SvelteLiteral${WORDS}`,
  `${SHOWN_EXPRESSION} > Literal${WORDS}`,
  `${SHOWN_EXPRESSION} > :matches(ConditionalExpression, LogicalExpression) > Literal${WORDS}`,
].map((selector) => ({
  selector,
  message: 'Put these words in the catalogue (src/text/en), and show them with say().',
}));

export default typescript.config(
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  typescript.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
  },
  {
    files: ['src/**', 'workers/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Draw from a seeded stream (numeric/random).' },
      ],
    },
  },
  {
    files: ['src/**/*.svelte'],
    ignores: ['src/ui/data/**', 'src/ui/shell/**', 'src/ui/App.svelte'],
    rules: { 'no-restricted-syntax': ['error', ...noBareWords] },
  },
  ...oneWayImports,
);

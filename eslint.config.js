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
  'recipe',
  'build',
  'describe',
  'model',
  'score',
  'study',
  'results',
  'outreach',
  'saved',
  'project',
  'wording',
  'charts',
  'export',
  'samples',
];
const HOSTS = ['ui', 'command'];

const fromFolders = (folders) => `^(\\.\\./)+(${folders.join('|')})/`;

const BANS = {
  svelte: { regex: '^svelte', message: 'Only the page uses Svelte.' },
  node: { regex: '^node:', message: 'Only the command uses Node.' },
  wording: {
    regex: '/text/(say|en|registry)$',
    message: 'The core returns messages as data, and its hosts word them.',
  },
  guessing: { regex: '/text/words$', message: 'Word lists are for describe. Build guesses nothing.' },
};

function bansOn(layer, level) {
  const upward = {
    regex: fromFolders([...LAYERS.slice(level + 1), ...HOSTS, 'workers']),
    message: 'Imports run one way, from the hosts down to the numerical code.',
  };
  const isCore = level < LAYERS.indexOf('wording');
  return [upward, BANS.svelte, BANS.node, isCore && BANS.wording, layer === 'build' && BANS.guessing].filter(
    Boolean,
  );
}

const NO_DOM = ['error', 'window', 'document', 'localStorage', 'sessionStorage', 'indexedDB'];
const otherHost = (host) => ({ regex: fromFolders([host]), message: 'Neither host needs the other.' });
const banning = (folder, patterns, rules) => ({
  files: [`src/${folder}/**`],
  rules: { 'no-restricted-imports': ['error', { patterns }], ...rules },
});

// .dependency-cruiser.json forbids cycles within a folder.
const oneWayImports = [
  ...LAYERS.map((layer, level) => banning(layer, bansOn(layer, level), { 'no-restricted-globals': NO_DOM })),
  banning('command', [otherHost('ui'), BANS.svelte], { 'no-restricted-globals': NO_DOM }),
  banning('ui', [otherHost('command'), BANS.node]),
];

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
    rules: { 'no-restricted-syntax': ['error', ...noBareWords] },
  },
  {
    // French sets a no-break space before some punctuation.
    files: ['src/text/fr/**', 'test/**'],
    rules: {
      'no-irregular-whitespace': ['error', { skipTemplates: true, skipRegExps: true, skipComments: true }],
    },
  },
  ...oneWayImports,
);

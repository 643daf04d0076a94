import js from '@eslint/js';
import i18next from 'eslint-plugin-i18next';
import a11y from 'eslint-plugin-jsx-a11y';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const textAttributes = ['aria-label', 'alt', 'title', 'placeholder', 'label', 'hint', 'description'];

/** Imports point one way: app, screens, shared folders, kit, api. */
const keepOut = (files, regex, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});
const layers = [
  keepOut(['src/*/**'], '^@/(screens/|app/(?!navigation|closing))', 'Move what is shared out of screens/ or app/.'),
  keepOut(['src/app/**'], '^@/screens/(?!talk/TalkScreen)', 'Screens are loaded by lazyParts.'),
  keepOut(['src/kit/**'], '^@/(?!api/|locales)', 'The kit knows only the API and the language.'),
  keepOut(['src/api/**'], '^@/', 'The API knows nothing of the interface.'),
];

export default defineConfig(
  { ignores: ['dist', 'src/api/types.ts'] },
  js.configs.recommended,
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [ts.configs.strictTypeChecked, hooks.configs.flat.recommended, a11y.flatConfigs.recommended],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { i18next },
    rules: {
      'i18next/no-literal-string': ['error', { mode: 'jsx-only', 'jsx-attributes': { include: textAttributes } }],
      'no-restricted-syntax': [
        'error',
        { selector: 'JSXAttribute[name.name="dangerouslySetInnerHTML"]', message: "A stranger's text stays text." },
        {
          selector: ':not(AssignmentExpression) > MemberExpression[property.name="advice"]',
          message: 'That is English: use wordsOf.',
        },
        { selector: 'JSXAttribute[name.name="href"]', message: 'Links open through the backend: use ExternalLink.' },
      ],
      // Scrolling regions must take focus to be scrolled by keyboard.
      'jsx-a11y/no-noninteractive-tabindex': ['error', { roles: ['region', 'log'] }],
      // It warns about the React compiler, which this project does not use.
      'react-hooks/incompatible-library': 'off',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  layers,
);

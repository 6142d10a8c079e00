import { builtinModules } from 'node:module'
import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

const node = `^(node:.*|${builtinModules.join('|')})$`
const electron = '^electron($|/)'
const interfaceLibraries = '^(vue|pinia|reka-ui|@vue.*|@lucide.*)($|/)'
const main = '^@main/|/src-main/'
const renderer = '^@renderer/|/src-renderer/'

const forbidImports = (message, ...patterns) => ({
  'no-restricted-imports': ['error', { patterns: patterns.map((regex) => ({ regex, message })) }],
})

export default defineConfig(
  globalIgnores(['out/', 'out-checked/', 'release/', 'test-results/']),
  js.configs.recommended,
  typescript.configs.recommended,
  vue.configs['flat/recommended'],
  prettier,
  { files: ['**/*.{js,cjs}'], languageOptions: { globals: globals.node } },
  // Its package.json makes this folder CommonJS.
  { files: ['bin/*.js'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['**/*.vue'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: typescript.parser } },
    rules: {
      'vue/block-lang': ['error', { script: { lang: 'ts' } }],
      'vue/no-v-html': 'error',
      // The prop's type already says that it may be undefined.
      'vue/require-default-prop': 'off',
    },
  },
  {
    files: ['src-*/**/*.{ts,vue}', 'scripts/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      eqeqeq: ['error', 'smart'],
    },
  },
  {
    files: ['src-core/**'],
    rules: {
      ...forbidImports(
        'src-core is pure: it runs in Node, in a page and in a worker.',
        ...[node, electron, interfaceLibraries, main, renderer],
      ),
      'no-restricted-globals': ['error', 'process', 'Buffer', 'window', 'document', 'fetch'],
    },
  },
  {
    // A new statement, operator or kind of node must be handled in every switch, not by a default.
    files: ['src-core/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { allowDefaultCaseForExhaustiveSwitch: false },
      ],
    },
  },
  {
    files: ['src-main/**'],
    rules: forbidImports('Shared code belongs in src-core.', interfaceLibraries, renderer),
  },
  {
    files: ['src-renderer/**'],
    rules: forbidImports('A page reaches the computer through its host.', node, electron, main),
  },
)

import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

export default defineConfig(
  { ignores: ['build', 'dist', 'lib', 'test-results'] },
  js.configs.recommended,
  {
    files: ['{wasm,web}/**/*.{ts,tsx}'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['{scripts,tests,e2e}/**/*.{js,ts}', '*.{js,ts}'],
    extends: [ts.configs.recommended],
    rules: { 'no-undef': 'off' },
  },
);

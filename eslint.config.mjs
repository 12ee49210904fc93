import {createRequire} from 'node:module';

// ./dev installs the linter under build/.
const installed = createRequire(new URL('build/eslint/', import.meta.url));
const globals = installed('globals');

export default [
  installed('@eslint/js').configs.recommended,
  {files: ['packaging/web/**', 'packaging/library/**', 'examples/three/**', 'tests/web/**'], languageOptions: {globals: globals.browser}},
  {files: ['*.mjs', 'examples/node/**', 'tests/**'], languageOptions: {globals: globals.node}},
];

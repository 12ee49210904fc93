import {createRequire} from 'node:module';

// ./dev installs the linter under build/.
const js = createRequire(new URL('build/eslint/', import.meta.url))('@eslint/js');

export default [
  js.configs.recommended,
  {languageOptions: {globals: {URL: 'readonly', console: 'readonly', process: 'readonly', require: 'readonly'}}},
];

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');

it('lets the setting name exactly the codes that can be a warning', () => {
  const entries = [...read('docs/rules.md').matchAll(/^### (\S+)\s+([^.]*)\./gm)];
  const warnings = entries.filter(([, , severity]) => /warning/i.test(severity)).map(([, code]) => code);
  const { properties } = JSON.parse(read('package.json')).contributes.configuration;
  expect(properties['verdict.disabledWarnings'].items.enum).toEqual(warnings.sort());
});

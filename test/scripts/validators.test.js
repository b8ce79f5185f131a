import { expect, it } from 'vitest';
import { applyPatches, compileSchemas, PATCHES, YES_OR_NO } from '../../scripts/validators.mjs';

const code = await compileSchemas();

it("applies every patch to Ajv's code", () => {
  expect(PATCHES).toHaveLength(7);
  expect(applyPatches(code)).not.toContain('require(');
});

it('leaves no reporting of errors in the code that only says yes or no', () => {
  expect(applyPatches(applyPatches(code), YES_OR_NO)).not.toMatch(/vErrors|instancePath/);
});

it('asks a schema for nothing but its keys in that code', () => {
  const uses = applyPatches(applyPatches(code), YES_OR_NO).match(/\bschema\d+[.[][^,;)]*/g);
  expect(new Set(uses.map((use) => use.replace(/\d+/, '')))).toEqual(new Set(['schema.properties']));
});

it.each(PATCHES)('fails when nothing matches the patch to $name', ({ name, from }) => {
  expect(() => applyPatches(code.replace(from, ''))).toThrow(`"${name}"`);
});

import { expect, it } from 'vitest';
import { applyPatches, compileSchemas, PATCHES } from '../../scripts/validators.mjs';

const code = await compileSchemas();

it("applies every patch to Ajv's code", () => {
  expect(PATCHES).toHaveLength(7);
  expect(applyPatches(code)).not.toContain('require(');
});

it.each(PATCHES)('fails when nothing matches the patch to $name', ({ name, from }) => {
  expect(() => applyPatches(code.replace(from, ''))).toThrow(`"${name}"`);
});

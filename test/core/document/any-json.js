import fc from 'fast-check';

const awkward = fc.string({
  unit: fc.constantFrom('"', '\\', ':', ',', '{', ']', ' ', '\n', 'a', '0', '🌱'),
  maxLength: 4,
});
export const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(awkward, fc.constantFrom(null, true, -1.5e-7, 'long'.repeat(600))),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(awkward, tie('value'), { maxKeys: 3 }),
  ),
}));
export const layout = fc.constantFrom('', '\t', ' \r');

export function pathsIn(root) {
  if (typeof root !== 'object' || root === null) return [[]];
  const keys = Array.isArray(root) ? [...root.keys()] : Object.keys(root);
  return [[], ...keys.flatMap((key) => pathsIn(root[key]).map((path) => [key, ...path]))];
}

export const plain = ({ offset, length }) => ({ offset, length });

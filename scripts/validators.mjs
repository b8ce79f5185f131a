// Compiles the schemas to plain JavaScript, so that no program pays for Ajv's compiler at start-up.
import { writeFileSync } from 'node:fs';
import { _, Ajv } from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { build } from 'esbuild';

async function loadSchemas() {
  const contents = `
    export { schemaOf } from './schemas.ts';
    export { ANNOTATIONS } from './builders.ts';`;
  const stdin = { contents, resolveDir: 'core/schema' };
  const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', write: false });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`);
}

/** Drops the prose, and gives each shape a function of its own: V8 compiles only those that run, and optimises no huge one. */
function forAjv(root, annotations) {
  const names = new Map();
  const prose = new Set(['title', 'description', ...annotations]);
  const convert = (schema) => {
    if (typeof schema !== 'object') return schema;
    const result = Object.fromEntries(Object.entries(schema).filter(([keyword]) => !prose.has(keyword)));
    for (const keyword of ['items', 'additionalProperties', 'propertyNames']) {
      if (keyword in result) result[keyword] = convert(result[keyword]);
    }
    if (result.oneOf) result.oneOf = result.oneOf.map(convert);
    if (result.properties) {
      result.properties = Object.fromEntries(Object.entries(result.properties).map(([k, v]) => [k, convert(v)]));
    }
    if (schema === root || !(result.properties || result.discriminator)) return result;
    const text = JSON.stringify(result);
    if (!names.has(text)) names.set(text, `shape${names.size}`);
    return { $ref: `#/$defs/${names.get(text)}` };
  };
  const converted = convert(root);
  return { ...converted, $defs: Object.fromEntries([...names].map(([text, name]) => [name, JSON.parse(text)])) };
}

export async function compileSchemas() {
  const { schemaOf, ANNOTATIONS } = await loadSchemas();
  const ajv = new Ajv({
    allErrors: true,
    allowUnionTypes: true,
    discriminator: true,
    inlineRefs: false,
    messages: false,
    formats: { 'date-time': () => true },
    code: { source: true, esm: true, formats: _`formats` },
  });
  for (const kind of ['review', 'feedback']) ajv.addSchema(forAjv(schemaOf(kind), ANNOTATIONS), kind);
  return standaloneCode(ajv, { review: 'review', feedback: 'feedback' });
}

/** Changes to the code that Ajv writes. They depend on its exact text, which a new Ajv may change. */
export const PATCHES = [
  {
    name: 'import the length of a text',
    from: /require\("ajv\/dist\/runtime\/ucs2length"\)\.default/g,
    to: 'lengthOf',
  },
  { name: 'import equality', from: /require\("ajv\/dist\/runtime\/equal"\)\.default/g, to: 'sameJson' },
  // Half of the code is for reporting errors, and every command has to load it.
  { name: 'drop schema paths', from: /schemaPath:"[^"]*",/g, to: '' },
  {
    name: 'shorten the adding of an error',
    from: /if\(vErrors === null\)\{vErrors = \[(err\d+)\];\}else \{vErrors.push\(\1\);\}/g,
    to: '(vErrors ??= []).push($1);',
  },
  // Characters need counting only in a text whose length is near a limit.
  { name: 'skip counting a short text', from: /if\((func\d+\((data\d*)\) > (\d+))\)/g, to: 'if($2.length > $3 && $1)' },
  { name: 'skip counting to find an empty text', from: /if\(func\d+\((data\d*)\) < 1\)/g, to: 'if($1 === "")' },
  // Ajv gives the first error or all of them. Millions would fill the heap, so each loop stops at a limit.
  {
    name: 'stop at the limit of errors',
    from: /for\((?:const key\d+ in data\d*|let i\d+=0;[^{]*|;i\d+--;)\)\{/g,
    to: '$&if(errors>=MOST_ERRORS)break;',
  },
];

const keysOf = ({ properties = {} }) => Object.fromEntries(Object.keys(properties).map((key) => [key, true]));

/** After those, these make code that only says yes or no. It is half the size, and all that a valid file needs. */
export const YES_OR_NO = [
  {
    name: 'refuse at the first error',
    from: /const (err\d+) = \{instancePath.*?\};\(vErrors \?\?= \[\]\)\.push\(\1\);errors\+\+;/g,
    to: 'return false;',
  },
  {
    name: 'refuse what an inner shape refuses',
    from: /if\(!\((validate\d+)\(([^,]+), \{[^}]*\}\)\)\)\{vErrors = [^}]*\}/g,
    to: 'if(!$1($2))return false;',
  },
  {
    name: 'keep no paths',
    from: /\(data, \{instancePath=""[^)]*\)\{let vErrors = null;let errors = 0;/g,
    to: '(data){const errors = 0;',
  },
  { name: 'keep no errors', from: /validate\d+\.errors = vErrors;return errors === 0;/g, to: 'return true;' },
  { name: 'count no errors', from: /if\(errors>=MOST_ERRORS\)break;/g, to: '' },
  // Each start would build the whole schema, though it is asked only which keys it has.
  {
    name: 'keep only the keys of a schema',
    from: /(const schema\d+ = )(\{.*?\});/g,
    to: (_, declaration, json) => `${declaration}${JSON.stringify({ properties: keysOf(JSON.parse(json)) })};`,
  },
];

export function applyPatches(code, patches = PATCHES) {
  return patches.reduce((before, { name, from, to }) => {
    const after = before.replace(from, to);
    if (after === before) throw new Error(`The patch "${name}" in scripts/validators.mjs matches none of Ajv's code.`);
    return after;
  }, code);
}

const HEADER = `// Generated by scripts/validators.mjs.
import { sameJson } from '../base/collections.ts';
import { parseDateTime } from '../base/text/time.ts';
import { lengthOf } from '../base/text/words.ts';
const formats = { 'date-time': (text) => parseDateTime(text) !== undefined };
`;

const ERRORS_IN = `import { LIMITS } from '../base/limits.ts';
const MOST_ERRORS = LIMITS.schemaErrors;
export function errorsIn(kind, root) {
  const validate = { review, feedback }[kind];
  return validate(root) ? [] : validate.errors;
}
`;

export async function generateValidators() {
  const code = applyPatches(await compileSchemas());
  writeFileSync('core/schema/validators.generated.js', HEADER + applyPatches(code, YES_OR_NO));
  writeFileSync('core/schema/errors.generated.js', HEADER + ERRORS_IN + code);
}

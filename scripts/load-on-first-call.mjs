// Makes the `verdict` command load a module only when one of its functions is called. `import()` would do the same,
// but would make everything above it asynchronous.

/** Built from `core/faults.ts`. */
const FAULTS = './faults.js';

/** By the end of the imported path: the functions that it gives. Importing any other name stops the build. */
const LAZY_MODULES = [
  { filter: /\/schemas\.ts$/, from: FAULTS, names: ['schemaOf'] },
  { filter: /\/errors\.generated\.js$/, from: FAULTS, names: ['errorsIn'] },
  { filter: /\/answers-file-faults\.ts$/, from: FAULTS, names: ['shapeFaults', 'strayAnswers'] },
  { filter: /^image-meta$/, from: 'image-meta', names: ['imageMeta'] },
  { filter: /^node:crypto$/, from: 'node:crypto', names: ['createHash', 'randomBytes', 'randomUUID'] },
];

export const loadOnFirstCall = {
  name: 'load-on-first-call',
  setup(build) {
    for (const { filter, from, names } of LAZY_MODULES) {
      const stub = (name) => `export const ${name} = (...args) => require(${JSON.stringify(from)}).${name}(...args);`;
      const stubs = { namespace: 'lazy', path: names.join(), pluginData: names.map(stub).join('\n') };
      build.onResolve({ filter, namespace: 'file' }, () => stubs);
    }
    build.onResolve({ filter: /^\.\/faults\.js$/, namespace: 'lazy' }, () => ({ external: true }));
    build.onLoad({ filter: /./, namespace: 'lazy' }, ({ pluginData }) => ({ contents: pluginData, resolveDir: '.' }));
  },
};

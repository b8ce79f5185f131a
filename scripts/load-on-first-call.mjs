// Makes the `verdict` command load a module only when one of its functions is called. `import()` would do the same,
// but would make everything above it asynchronous.
import { resolve } from 'node:path';

/** By the end of the imported path: the functions that it gives. Importing any other name stops the build. */
const LAZY_MODULES = [
  { filter: /\/schemas\.ts$/, names: ['schemaOf'] },
  { filter: /\/errors\.generated\.js$/, names: ['errorsIn'] },
  { filter: /\/answers-file-faults\.ts$/, names: ['shapeFaults', 'strayAnswers'] },
  { filter: /^image-meta$/, names: ['imageMeta'] },
  { filter: /^node:crypto$/, names: ['createHash', 'randomBytes', 'randomUUID'] },
];

export const loadOnFirstCall = {
  name: 'load-on-first-call',
  setup(build) {
    for (const { filter, names } of LAZY_MODULES) {
      build.onResolve({ filter, namespace: 'file' }, ({ path, resolveDir }) => ({
        namespace: 'lazy',
        path: path.startsWith('.') ? resolve(resolveDir, path) : path,
        pluginData: names,
      }));
    }
    build.onLoad({ filter: /./, namespace: 'lazy' }, ({ path, pluginData: names }) => {
      const stub = (name) => `export const ${name} = (...args) => require(${JSON.stringify(path)}).${name}(...args);`;
      return { contents: names.map(stub).join('\n'), resolveDir: '.' };
    });
  },
};

// Fails if any source file has an import that points the wrong way.
import { readdirSync, readFileSync } from 'node:fs';
import { SOURCE_FOLDERS, wrongImports } from './layers.mjs';

const files = SOURCE_FOLDERS.flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
);
const faults = files.flatMap((file) => [...wrongImports(file, readFileSync(file, 'utf8'))]);
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;

// A repository whose working tree holds a change of a given size.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const ENV = { PATH: process.env.PATH, BROWSER: 'none' };

/** 25 of its 140 lines differ between the two versions, in five hunks. That is 50 lines of a diff. */
function moduleText(file, isChanged) {
  const functions = Array.from({ length: 20 }, (_, index) => {
    const verb = isChanged && index % 4 === 0 ? 'recall' : 'fetch';
    const steps = [1, 2, 3].map((step) => `  input = await ${verb}(input, 'part-${file}-${index}', ${step});`);
    const opening = `export async function ${verb}Part${index}(input: Request): Promise<Result> {`;
    return [opening, ...steps, `  return ${verb}Result(input); // ${file}.${index}`, '}', '', ''].join('\n');
  });
  return functions.join('');
}

export function changedRepository(folder, files) {
  const git = (...args) => execFileSync('git', args, { cwd: folder, env: ENV });
  function write(isChanged) {
    for (let file = 0; file < files; file++) {
      const path = join(folder, `src/area-${Math.floor(file / 10)}/module-${file}.ts`);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, moduleText(file, isChanged));
    }
  }
  write(false);
  git('init', '--quiet');
  git('add', '.');
  git('-c', 'user.name=Benchmark', '-c', 'user.email=benchmark@example.com', 'commit', '--quiet', '-m', 'Begin');
  write(true);
  return folder;
}

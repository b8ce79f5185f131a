// Mermaid's own browser bundle needs no eval and loads nothing more, so it is shipped as it is, under its licence.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

export function copyMermaid(target) {
  const read = (name) => readFileSync(`node_modules/mermaid/${name}`, 'utf8');
  const script = `/*!\n${read('LICENSE')}*/\n${read('dist/mermaid.min.js')}`;
  if (!existsSync(target) || readFileSync(target, 'utf8') !== script) writeFileSync(target, script);
}

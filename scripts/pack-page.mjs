// Every exported page carries its script, and is sent around by mail and chat. Packed, that is under half the size.
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

async function unpack(packed) {
  const { nonce } = document.currentScript;
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
  document.head.append(Object.assign(document.createElement('script'), { nonce, text }));
}

export function packPageScript(file) {
  const packed = gzipSync(readFileSync(file), { level: 9 }).toString('base64');
  writeFileSync(file, `(${unpack})("${packed}");\n`);
}

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Answered, Picture } from '../../core/index.ts';
import { describePicture, quietly, VERDICT_FOLDER } from '../../core/index.ts';
import { confine } from '../files/confined-disk.ts';
import { disk, orFail, shown } from '../files/disk.ts';
import { makeVerdictFolder } from '../files/own-folders.ts';

/** An agent cannot look at base64, so each picture becomes a file, which the answers name. */
export function withPictureFiles(answered: Answered, root: string): Answered {
  const { pictures = [] } = answered.feedback;
  if (pictures.length === 0) return answered;
  const lines = pictures.map((picture) => {
    const file = quietly(() => write(picture, root));
    return `- ${describePicture(picture)}: ${file ? shown(file) : `in base64, in ${shown(answered.file)}`}`;
  });
  return { ...answered, lines: [...answered.lines, '', '## Pictures', ...lines] };
}

function write({ type, data }: Picture, root: string): string {
  const folder = makeVerdictFolder(root, `${VERDICT_FOLDER}/pictures`);
  const file = confine(root, join(folder, `${disk.sha256(data).slice(0, 12)}.${type.replace('image/', '')}`));
  orFail('write', file, () => writeFileSync(file, data, 'base64'));
  return file;
}

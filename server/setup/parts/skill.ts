// The skill is a file of its own. A checksum in its last line tells whether the person has changed it since.

import { join } from 'node:path';
import { disk } from '../../files/disk.ts';
import { SKILL } from '../skill-text.ts';
import type { Part } from './part.ts';

const SEAL = /\n<!-- Written by verdict setup.*-->\n$/;

export function sealed(skill: string): string {
  return `${skill}\n<!-- Written by verdict setup, which keeps it up to date until you edit it. ${disk.sha256(skill).slice(0, 8)} -->\n`;
}

/** Git may have changed the line ends. */
const plain = (text: string) => text.replaceAll('\r\n', '\n');
const isOurs = (text: string) => text === '' || plain(text) === sealed(plain(text).replace(SEAL, ''));

export function skill(skillsFolder: string): Part {
  return {
    name: 'the skill',
    file: join(skillsFolder, 'verdict', 'SKILL.md'),
    add(text, note) {
      if (isOurs(text)) return plain(text) === sealed(SKILL) ? text : sealed(SKILL);
      note("It has your own words, so it stays as it is. Delete it to get Verdict's.");
      return text;
    },
    remove(text, note) {
      if (isOurs(text)) return '';
      note('It has your own words, so it stays.');
      return text;
    },
  };
}

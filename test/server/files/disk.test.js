import { renameSync } from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { disk } from '../../../server/files/disk.ts';
import { folderWith } from '../../support/folder.js';

vi.mock('node:fs', { spy: true });
afterEach(() => renameSync.mockReset());

const failingWith = (code) => () => {
  throw Object.assign(new Error(code), { code });
};

it.each(['write', 'create'])('lets %s wait for a file that another program has open', (method) => {
  const folder = folderWith();
  renameSync.mockImplementationOnce(failingWith('EPERM')).mockImplementationOnce(failingWith('EBUSY'));
  disk[method](folder.path('a.txt'), 'new');
  expect(renameSync).toHaveBeenCalledTimes(3);
  expect([folder.names(), folder.read('a.txt')]).toEqual([['a.txt'], 'new']);
});

it('gives up on a file that stays busy, and leaves it as it was', () => {
  const folder = folderWith({ 'a.txt': 'old' });
  renameSync.mockImplementation(failingWith('EBUSY'));
  expect(() => disk.write(folder.path('a.txt'), 'new')).toThrow(/Cannot write .*a\.txt: EBUSY/);
  expect([folder.names(), folder.read('a.txt')]).toEqual([['a.txt'], 'old']);
});

it('leaves no new file when its rename fails for another cause, and does not try again', () => {
  const folder = folderWith();
  renameSync.mockImplementation(failingWith('EIO'));
  expect(() => disk.create(folder.path('a.txt'), 'new')).toThrow('EIO');
  expect(renameSync).toHaveBeenCalledTimes(1);
  expect(folder.names()).toEqual([]);
});

it('never creates over a file', () => {
  const folder = folderWith({ 'a.txt': 'old' });
  expect(() => disk.create(folder.path('a.txt'), 'new')).toThrow('file already exists');
  expect([folder.names(), folder.read('a.txt')]).toEqual([['a.txt'], 'old']);
});

import { symlinkSync, utimesSync } from 'node:fs';
import { expect, it } from 'vitest';
import { DraftFolder } from '../../../server/files/draft-folder.ts';
import { folderWith } from '../../support/folder.js';

it('has one draft for a review, whether its folder is named by a link or not', () => {
  const { path } = folderWith({ 'project/a.review.json': '' });
  symlinkSync(path('project'), path('link'), 'junction');
  new DraftFolder(path('drafts')).write(path('link/a.review.json'), { note: 'Two' });
  expect(new DraftFolder(path('drafts')).read(path('project/a.review.json'))).toEqual({ note: 'Two' });
});

it.each(['own', 'shared'])('takes over the drafts of another folder once, and keeps both if "%s" is older', (older) => {
  const folder = folderWith();
  const [first, second] = ['a.review.json', 'b.review.json'].map(folder.path);
  const [own, shared] = ['own', 'shared'].map((name) => new DraftFolder(folder.path(name)));
  own.write(first, { from: 'own' });
  shared.write(first, { from: 'shared' });
  utimesSync(folder.path(`${older}/${folder.names(older)[0]}`), 1, 1);
  own.write(second, { from: 'own alone' });

  shared.takeOver(folder.path('own'));
  const newer = older === 'own' ? 'shared' : 'own';
  expect([shared.read(first), shared.read(second)]).toEqual([{ from: newer }, { from: 'own alone' }]);
  const setAside = folder.names(older).filter((name) => name.endsWith('.set-aside'));
  expect(setAside.map((name) => folder.json(`${older}/${name}`).draft)).toContainEqual({ from: older });
  expect(own.reviews()).toEqual([]);
});

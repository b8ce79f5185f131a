import { expect, it } from 'vitest';
import { offersIn } from '../../../server/changes/offers.ts';
import { Repository } from '../../../server/changes/repository.ts';
import { repositoryWith } from './support.js';

const likelyIn = ({ root }) =>
  offersIn(new Repository(root))
    .filter(({ isLikely }) => isLikely)
    .map(({ label, description }) => `${label}: ${description}`);

it('offers what is uncommitted before the first commit, and nothing after it', () => {
  const repository = repositoryWith();
  repository.write({ 'a.txt': 'a\n' });
  expect(likelyIn(repository)).toEqual(['Uncommitted changes: 1 file']);
  repository.commit();
  expect(likelyIn(repository)).toEqual([]);
});

it('offers what is staged only where that is not all', () => {
  const repository = repositoryWith({ 'a.txt': 'a\n' });
  repository.write({ 'a.txt': 'b\n' });
  repository.git('add', 'a.txt');
  expect(likelyIn(repository)).toEqual(['Uncommitted changes: 1 file']);
  repository.write({ 'b.txt': 'b\n' });
  expect(likelyIn(repository)).toEqual(['Uncommitted changes: 2 files', 'Staged changes: 1 file']);
});

it("offers a branch's commits", () => {
  const repository = repositoryWith({ 'a.txt': 'a\n' });
  repository.git('switch', '--create', 'work');
  repository.write({ 'a.txt': 'b\n' });
  repository.commit();
  expect(likelyIn(repository)).toEqual(['Since main: 1 commit, and what is not committed']);
});

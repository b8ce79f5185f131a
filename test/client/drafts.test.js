import { readdirSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { Drafts } from '../../client/drafts.ts';
import { CommandWorkspace, Service } from '../../core/index.ts';
import { noAnswers } from '../../core/meaning/answers/answers.ts';
import { answered, emptyDraft } from '../../core/meaning/answers/draft.ts';
import { disk } from '../../server/files/disk.ts';
import { DraftFolder } from '../../server/files/draft-folder.ts';
import { fileOf } from '../../server/files/uris.ts';
import { plan } from '../support/fixtures.js';
import { folderWith } from '../support/folder.js';

const noting = (note) => answered(emptyDraft('garden'), plan(), { ...noAnswers(), notes: { beds: note } }, []);

/** The two requests that drafts make, answered as the language server does. */
function serverWith(draftsFolder) {
  const host = { ...disk, drafts: new DraftFolder(draftsFolder) };
  return {
    async request(name, { uri, draft }) {
      const service = new Service(new CommandWorkspace(host));
      return name === 'verdict/loadDraft' ? service.loadDraft(fileOf(uri)) : service.keepDraft(fileOf(uri), draft);
    },
  };
}

function setUp(files) {
  const folder = folderWith({ 'a.json': plan(), ...files });
  return {
    folder,
    uri: (name) => pathToFileURL(folder.path(name)).href,
    newWindow: () => new Drafts(serverWith(folder.path('drafts'))),
  };
}

it('has the last of many keystrokes in the next window', async () => {
  const { uri, newWindow } = setUp();
  const drafts = newWindow();
  await Promise.all(['T', 'Tw', 'Two'].map((note) => drafts.save(uri('a.json'), noting(note))));
  expect(await newWindow().load(uri('a.json'))).toEqual(noting('Two'));
});

it('follows a review that was moved, but is not lent to a copy', async () => {
  const { folder, uri, newWindow } = setUp({ 'b.json': plan() });
  await newWindow().save(uri('a.json'), noting('Two'));
  expect(await newWindow().load(uri('b.json'))).toBeUndefined();
  rmSync(folder.path('a.json'));
  expect(await newWindow().load(uri('b.json'))).toEqual(noting('Two'));
});

it('keeps in memory what it cannot write, and says so', async () => {
  const { uri, newWindow } = setUp({ drafts: 'A file, where the folder should be.' });
  const drafts = newWindow();
  await expect(drafts.save(uri('a.json'), noting('Two'))).rejects.toThrow('drafts');
  expect(await drafts.load(uri('a.json'))).toEqual(noting('Two'));
});

it.each([
  ['damaged', '{"draft": {"answ'],
  ['of a later version', '{"draft": {"version": 99}}'],
])('sets a draft aside that is %s', async (_, text) => {
  const { folder, uri, newWindow } = setUp();
  const stored = () => readdirSync(folder.path('drafts')).map((name) => `drafts/${name}`);
  await newWindow().save(uri('a.json'), noting('Two'));
  folder.write({ [stored()[0]]: text });

  const drafts = newWindow();
  expect(await drafts.load(uri('a.json'))).toBeUndefined();
  await drafts.save(uri('a.json'), noting('Three'));
  expect(stored().map(folder.read)).toContain(text);
});

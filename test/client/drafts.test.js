import { readdirSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, it, vi } from 'vitest';
import { Drafts } from '../../client/drafts.ts';
import { CommandWorkspace, Service } from '../../core/index.ts';
import { emptyDraft } from '../../core/meaning/answers/draft.ts';
import { changeBetween } from '../../core/meaning/answers/draft-change.ts';
import { disk } from '../../server/files/disk.ts';
import { DraftFolder } from '../../server/files/draft-folder.ts';
import { fileOf } from '../../server/files/uris.ts';
import { draftOn } from '../core/service/support.js';
import { plan } from '../support/fixtures.js';
import { folderWith } from '../support/folder.js';

const noting = (note) => draftOn(plan(), { notes: { beds: note } });

/** The change from one note to the next. The first starts from an empty form. */
function typing(note, before) {
  const start = emptyDraft('garden');
  return before ? changeBetween(noting(before), noting(note)) : { ...changeBetween(start, noting(note)), start };
}

/** The two requests that drafts make, answered as the language server does. */
function serverWith(drafts) {
  return {
    async request(name, { uri, changes }) {
      const service = new Service(new CommandWorkspace({ ...disk, drafts }));
      return name === 'verdict/loadDraft' ? service.loadDraft(fileOf(uri)) : service.keepDraft(fileOf(uri), changes);
    },
  };
}

function setUp(files) {
  const folder = folderWith({ 'a.json': plan(), ...files });
  const newWindow = (store = new DraftFolder(folder.path('drafts'))) => new Drafts(serverWith(store));
  const uri = (name) => pathToFileURL(folder.path(name)).href;
  return {
    folder,
    uri,
    newWindow,
    draftIn: async (name, window = newWindow()) => (await window.load(uri(name))).draft,
  };
}

it('has the last of many keystrokes in the next window', async () => {
  const { uri, newWindow, draftIn } = setUp();
  const drafts = newWindow();
  await Promise.all(
    [typing('T'), typing('Tw', 'T'), typing('Two', 'Tw')].map((change) => drafts.save(uri('a.json'), change)),
  );
  expect(await draftIn('a.json')).toEqual(noting('Two'));
});

it('follows a review that was renamed, but is not lent to a copy', async () => {
  const { folder, uri, newWindow, draftIn } = setUp({ 'b.json': plan() });
  await newWindow().save(uri('a.json'), typing('Two'));
  expect(await draftIn('b.json')).toBeUndefined();
  rmSync(folder.path('a.json'));
  expect(await draftIn('b.json')).toEqual(noting('Two'));
});

it('keeps in memory what it cannot write, says so, and writes it once it can', async () => {
  const { folder, uri, newWindow, draftIn } = setUp({ drafts: 'A file, where the folder should be.' });
  const drafts = newWindow();
  await expect(drafts.save(uri('a.json'), typing('Two'))).rejects.toThrow('drafts');
  expect(await draftIn('a.json', drafts)).toEqual(noting('Two'));
  rmSync(folder.path('drafts'));
  await drafts.flush();
  expect(await draftIn('a.json')).toEqual(noting('Two'));
});

it("hears of another window's write, and not of its own", async () => {
  const { folder, uri, newWindow } = setUp();
  const onChange = vi.fn();
  const store = new DraftFolder(folder.path('drafts'), onChange);
  store.watch();
  await newWindow(store).save(uri('a.json'), typing('T'));
  await newWindow().save(uri('a.json'), typing('Tw', 'T'));
  await expect.poll(() => onChange.mock.calls.length).toBe(1);
});

it.each([
  ['damaged', '{"draft": {"answ'],
  ['of a later version', '{"draft": {"version": 99}}'],
])('sets a draft aside that is %s', async (_, text) => {
  const { folder, uri, newWindow, draftIn } = setUp();
  const stored = () => readdirSync(folder.path('drafts')).map((name) => `drafts/${name}`);
  await newWindow().save(uri('a.json'), typing('Two'));
  folder.write({ [stored()[0]]: text });

  const drafts = newWindow();
  expect(await draftIn('a.json', drafts)).toBeUndefined();
  await drafts.save(uri('a.json'), typing('Three'));
  expect(stored().map(folder.read)).toContain(text);
});

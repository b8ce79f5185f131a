import { existsSync } from 'node:fs';
import { CommandHost } from '../../../server/cli/host.ts';
import { isReportSuperseded, writeReport } from '../../../server/rounds/report.ts';
import { feedback } from '../../support/fixtures.js';
import { folderWith } from '../../support/folder.js';

export const REPORT = 'garden.report.md';

/** Feedback with these verdicts, and with a note only where `notes` has one. */
export function answers(review, verdicts = {}, notes = {}, said = {}) {
  const given = feedback(review, { verdicts, ...said });
  return { ...given, responses: given.responses.map((one) => ({ ...one, note: notes[one.itemId] ?? null })) };
}

/** The files of rounds given as `[review, feedback]`, called 1.review.json, 1.feedback.json and so on. */
export function filesOf(rounds, first = 1) {
  const named = rounds.flatMap(([review, given], index) => [
    [`${first + index}.review.json`, review],
    [`${first + index}.feedback.json`, given],
  ]);
  return Object.fromEntries(named.filter(([, content]) => content));
}

/** A chain on disk. `report` gives the result, with `markdown`: what the report's file holds afterwards. */
export function chain(rounds, others = {}) {
  const folder = folderWith({ ...filesOf(rounds), ...others });
  function open(today = '2030-01-15') {
    const host = Object.assign(new CommandHost(folder.root), { now: () => Date.parse(`${today}T12:00:00Z`) });
    const file = folder.path('1.review.json');
    return [host, host.documentsInFolder(file).find((document) => document.file === file)];
  }
  function report({ today, ...options } = {}) {
    const result = writeReport(...open(today), { root: folder.root, ...options });
    return { ...result, markdown: existsSync(folder.path(REPORT)) ? folder.read(REPORT) : undefined };
  }
  return { ...folder, report, isSuperseded: () => isReportSuperseded(...open()) };
}

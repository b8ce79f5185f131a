import { existsSync } from 'node:fs';
import { CommandWorkspace, Service } from '../../../core/index.ts';
import { isReportSuperseded } from '../../../core/service/report.ts';
import { disk } from '../../../server/files/disk.ts';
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
  function service(today = '2030-01-15') {
    const host = { ...disk, now: () => Date.parse(`${today}T12:00:00Z`) };
    return new Service(new CommandWorkspace(host, folder.root));
  }
  function report({ today, ...options } = {}) {
    const result = service(today).report(folder.path('1.review.json'), options);
    return { ...result, markdown: existsSync(folder.path(REPORT)) ? folder.read(REPORT) : undefined };
  }
  function isSuperseded() {
    const workspace = new CommandWorkspace(disk, folder.root);
    return isReportSuperseded(workspace, workspace.open(folder.path('1.review.json')));
  }
  return { ...folder, report, isSuperseded };
}

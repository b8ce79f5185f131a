import { describe, expect, it } from 'vitest';
import { folderWith } from '../support/folder.js';
import { FEEDBACK, REVIEW, saved, savedFeedback, unanswered, workspace } from './saved.js';

const NEXT = 'tools-r3.review.json';
const REPORT = 'tools.report.md';
const FINGERPRINTS = '.tools.report.md.fingerprints';

const answered = (more) => folderWith({ ...unanswered(), [FEEDBACK]: saved(`workspace/${FEEDBACK}`), ...more });

describe("the release's files, on the command line", () => {
  it('its feedback passes the check, with the same points open', () => {
    const { status, stdout } = answered().verdict('check', '.', '--root', '.');
    expect(stdout).toContain('2 rounds: 3 settled, 9 open, waiting for the agent; nothing dropped.');
    expect(stdout).toContain('Checked 4 files: no problems.');
    expect(status).toBe(0);
  });

  it('its answered page gives the same feedback', () => {
    const folder = folderWith({ ...unanswered(), 'page.html': saved('tools-r2.answered.html') });
    expect(folder.verdict('answer', REVIEW, 'page.html')).toMatchObject({ status: 0, stderr: '' });
    expect(folder.json(FEEDBACK)).toEqual(savedFeedback());
  });

  it('its feedback gives the same next round, but for the real doubt, which is now a statement', () => {
    const folder = answered();
    expect(folder.verdict('next', REVIEW)).toMatchObject({ status: 0, stderr: '' });
    const expected = JSON.parse(saved('next-round.json'));
    const indexOf = (list, id) => expected[list].findIndex((entry) => entry.id === id);
    expected.items[indexOf('items', 'damage')] = {
      id: 'damage',
      sectionId: 'real-doubts',
      title: 'Known and accepted: Damage may go unreported',
      reply: expect.stringContaining('answered this doubt with “Agree”: “It happened in May.”'),
    };
    expected.sections[indexOf('sections', 'doubts')] = expect.objectContaining({ id: 'real-doubts' });
    expect(folder.json(NEXT)).toEqual({ ...expected, createdAt: expect.any(String) });
  });

  it('its next round drops nothing, and each of its placeholders is found', () => {
    const { status, stdout } = answered({ [NEXT]: saved('next-round.json') }).verdict('check', NEXT);
    expect(stdout.match(/(?<=: error )[\w-]+/g)).toEqual(Array(18).fill('nothing-left-to-fill-in'));
    expect(stdout).toContain('3 rounds: 3 settled, 9 open, waiting for the agent; nothing dropped.');
    expect(status).toBe(1);
  });

  it('its report is still approved, with the same date, topics and results', () => {
    const folder = folderWith(workspace());
    expect(folder.verdict('report', REVIEW)).toMatchObject({ status: 0, stdout: `Wrote "${REPORT}": APPROVED.\n` });
    const [before, after] = [saved(`workspace/${REPORT}`), folder.read(REPORT)];
    const outline = (report) => report.split('\n').filter((line) => !/^(>|- )/.test(line));
    expect(outline(after)).toEqual(outline(before));
    expect(after.split('\n')).toEqual(expect.arrayContaining(before.match(/^- .*|^> \*\*R.*/gm)));
    expect(folder.json(FINGERPRINTS)).toEqual(JSON.parse(saved(`workspace/${FINGERPRINTS}`)));
  });

  it.each([
    ['src/fees.js', '* 50', '* 500', 'src/fees.js has changed'],
    ['src/loans.js', '14', '7', 'src/loans.js has changed'],
    [REVIEW, 'For two more weeks.', 'For a year.', 'the review of round 2 has changed'],
    [FEEDBACK, 'It happened in May.', 'It happened in June.', 'the answers to round 2 have changed'],
  ])('its report is superseded once %s changes', (name, before, after, cause) => {
    const folder = folderWith(workspace());
    folder.write({ [name]: folder.read(name).replace(before, after) });
    expect(folder.verdict('report', REVIEW).stdout).toContain(`"${REPORT}" is SUPERSEDED: ${cause} since`);
    expect(folder.read(REPORT)).toContain('**Final decision:** SUPERSEDED');
  });
});

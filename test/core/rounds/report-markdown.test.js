import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { labelled, oneLine, plain } from '../../../core/features/report/markdown.ts';
import { endingOf, reportText } from '../../../core/features/report/report.ts';
import { toFeedback } from '../../../core/meaning/answers/to-feedback.ts';
import { anyAnswers, sampleReviews } from '../../support/any-answers.js';
import { NOW } from '../../support/memory-host.js';

const markdown = new MarkdownIt({ html: true });
const SIGNS = [...'\\`*_[]()<>|~#&;!-+=:.1a \n', '&amp;', '---', '<b>', '1. ', '**Final decision:** '];
const TEXTS = fc.string({ unit: fc.constantFrom(...SIGNS), minLength: 1 }).filter((text) => text.trim());

test("anyone's words come out as the same text, in a list and in a heading", () => {
  const property = fc.property(TEXTS, (text) => {
    const html = markdown.utils.escapeHtml(oneLine(text));
    expect(markdown.render(labelled('R1', [text, 'x']))).toContain(`<ul>\n<li>${html}</li>\n<li>x</li>\n</ul>`);
    expect(markdown.render(`# ${plain(text)}`)).toBe(`<h1>${html}</h1>\n`);
  });
  fc.assert(property, { seed: 6, numRuns: 2000 });
});

test('a secret is hidden', () => {
  expect(plain(`Use sk-${'A'.repeat(24)} here`)).toBe('Use (hidden) here');
});

test.each(sampleReviews())('a report on any answers to $name has every word of the reviewer', ({ review }) => {
  const property = fc.property(fc.gen(), (draw) => {
    const feedback = toFeedback(review, anyAnswers(review, draw), { at: NOW, via: 'page' });
    const cycles = [{ review, feedback }];
    const report = reportText(cycles, { created: '2030-01-15', cycles: 1 }, endingOf(cycles, { pause: true }), NOW, []);
    const said = Object.values(feedback).filter(Array.isArray).flat();
    const words = said.flatMap(({ note, body, why }) => [note, body, why]).filter(Boolean);
    for (const text of new Set(words)) {
      const times = words.filter((other) => other === text).length;
      expect(report.split(plain(text)).length - 1).toBeGreaterThanOrEqual(times);
    }
    expect(report).not.toContain('undefined');
  });
  fc.assert(property, { seed: 6, numRuns: 15, endOnFailure: true });
});

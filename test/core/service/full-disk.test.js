import { expect, it, vi } from 'vitest';
import { Failure } from '../../../core/index.ts';
import { feedback, plan } from '../../support/fixtures.js';
import { MemoryHost } from '../../support/memory-host.js';

it('leaves no approved report without its fingerprints when only one file fits', () => {
  const host = new MemoryHost({ 'a.review.json': plan(), 'a.feedback.json': feedback(plan()) });
  vi.spyOn(host, 'write')
    .mockImplementationOnce(MemoryHost.prototype.write)
    .mockImplementationOnce(() => {
      throw new Failure('file', 'no space left on device');
    });
  expect(() => host.service.report('a.review.json')).toThrow('no space');
  expect(host.files()).not.toContain('garden.report.md');
  expect(host.service.report('a.review.json').text).toContain('APPROVED');
});

import { expect, it } from 'vitest';
import { CommandWorkspace, Service } from '../../../core/index.ts';
import { plan } from '../../support/fixtures.js';
import { MemoryHost } from '../../support/memory-host.js';

function standingOn(host) {
  const workspace = new CommandWorkspace(host, '.');
  const service = new Service(workspace);
  return service.inbox(service.families(workspace.filesInWorkspace().reviews)[0]);
}

it('says that a standing rests on the time, where usage that is dated ahead stops being an error', () => {
  const since = '2030-01-15T11:00Z';
  const source = { host: 'An agent', method: 'session-transcript', since, capturedAt: '2030-01-15T13:00Z' };
  const usage = { status: 'unavailable', reason: 'No log.', scope: 'This review', source };
  const host = new MemoryHost({ 'a.review.json': plan({ usage }) });
  expect(standingOn(host)).toMatchObject({ chains: [{ state: 'errors' }], looksFarther: true });
  host.time = Date.parse(source.capturedAt);
  expect(standingOn(host).chains).toMatchObject([{ state: 'yours' }]);
});

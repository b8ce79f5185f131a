// The wait for answers.

import { setTimeout as sleep } from 'node:timers/promises';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { attempt, Failure, type FeedbackState } from '../../core/index.ts';
import { count } from '../../core/toolkit.ts';
import { recordPlanStart } from '../changes/plan-start.ts';
import { disk } from '../files/disk.ts';
import { type AnsweredState, answerPages } from './answers.ts';
import type { ProjectFile } from './project-folder.ts';
import { failed, say, under } from './reply.ts';
import { describePlace, type Visit, type Visits } from './visits.ts';

/** In milliseconds. */
const PAUSE = 250;
const BETWEEN_REPORTS = 5000;
const BETWEEN_WALKS = 30_000;

export interface FeedbackCall {
  seconds: number;
  /** The most seconds that this client allows. */
  longest: number;
  page: number;
  signal: AbortSignal;
  /** Hears the seconds that have passed, of how many. */
  onProgress(waited: number, total: number): void;
}

export async function getFeedback(named: ProjectFile, visits: Visits, call: FeedbackCall): Promise<CallToolResult> {
  const state = await waitForAnswers(named, visits, call);
  if (state.kind === 'unreadable') return failed(state.failure);
  recordPlanStart(state);
  const visit = visits.to({ ...named, file: state.review });
  if (state.kind === 'answered' && hasAnswers(state, visits)) return pageOf(state, visit, call.page);
  return pending(state, visit, call);
}

/** A review that was reworded and opened again has its earlier feedback still beside it. */
function hasAnswers(state: FeedbackState, visits: Visits): boolean {
  return state.kind === 'answered' && (state.changed === 0 || !!state.continuedIn || !visits.isShown(state.review));
}

async function waitForAnswers({ folder, file }: ProjectFile, visits: Visits, call: FeedbackCall) {
  const total = Math.min(call.seconds, call.longest);
  const start = Date.now();
  // A service looks at the review's folder each time, but walks the whole root only once.
  let service = folder.service();
  let [nextReport, nextWalk] = [0, BETWEEN_WALKS];
  for (;;) {
    const waited = Date.now() - start;
    const left = total * 1000 - waited;
    // The last look is afresh, so that answers saved in another folder are not called pending.
    if (left <= 0 || waited >= nextWalk) [service, nextWalk] = [folder.service(), waited + BETWEEN_WALKS];
    const state = attempt(() => service.feedback(file));
    // While the person has the review open, they may send what mends a failure.
    if (state instanceof Failure && (left <= 0 || !visits.isShown(file))) throw state;
    if (!(state instanceof Failure) && (left <= 0 || hasAnswers(state, visits))) return state;
    if (waited >= nextReport) {
      call.onProgress(Math.floor(waited / 1000), total);
      nextReport = waited + BETWEEN_REPORTS;
    }
    await sleep(Math.min(PAUSE, left), undefined, { signal: call.signal });
  }
}

function pending(state: Exclude<FeedbackState, { kind: 'unreadable' }>, visit: Visit, call: FeedbackCall) {
  const since = state.kind === 'answered' ? ' since it was reworded' : ' yet';
  return say(
    `pending: ${visit.name} has not been answered${since}. This is not agreement, and not an error.`,
    ...(visit.place ? describePlace(visit.place) : ['If the person does not have it open, call open_review.']),
    ...visit.mishaps,
    `Call again to wait longer, with "wait_seconds" up to ${call.longest}, or tell the person that the review is waiting for them.`,
    ...under('These problems may keep the answers from arriving:', state.problems),
  );
}

function pageOf(state: AnsweredState, visit: Visit, number: number): CallToolResult {
  const pages = answerPages(state, visit.folder, visit.sourceHash);
  const version = disk.sha256(JSON.stringify([state.text, state.feedback.pictures]));
  // The pages of other answers break at other places, so going on could skip some.
  if (number > 1 && version !== (visit.pagedVersion ?? version)) {
    throw new Failure('request', 'The answers have changed since you read page 1. Read them again from "page": 1.');
  }
  const page = pages[number - 1];
  if (!page)
    throw new Failure('request', `There is no page ${number}: the answers fill ${count(pages.length, 'page')}.`);
  visit.pagedVersion = version;
  visit.isUnread = false;
  return page;
}

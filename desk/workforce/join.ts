import { nameOf } from '../../core/index.ts';
import { count, indexBy, isBlank, quote, sameJson } from '../../core/toolkit.ts';
import type { Fault, Input, Inputs, InvalidInput } from '../desk.ts';
import { momentOf, periodOf, timeOf } from '../figures.ts';
import { plain, presentTexts } from '../text.ts';
import type { WorkforcePage } from './schema.ts';

type Page = Input<WorkforcePage>;

const DAY = 86_400_000;

const STATES = {
  no_events: 'No events were recorded, so the report says nothing about what the agents did',
  no_outcomes: 'No outcomes were recorded, so the report shows spending but not what it achieved',
  timeout: 'The report ran out of time, so its figures may be incomplete',
};

export interface Joined {
  report: WorkforcePage;
  cautions: string[];
  /** False when a page is missing, or the report did not finish. */
  isComplete: boolean;
}

const cursorOf = ({ value }: Page) => value.page.cursor;
const nextOf = ({ value }: Page) => value.page.next_cursor;
const leadsTo = (page: Page, next: Page) => nextOf(page) !== null && nextOf(page) === cursorOf(next);
const fileOf = ({ file }: Page) => quote(nameOf(file));

export function joinPages(given: Inputs<WorkforcePage>): Joined | InvalidInput {
  const byCursor = indexBy(given, cursorOf);
  const faults = given.flatMap((page) => otherReportFault(page, given[0]) ?? duplicatePageFault(page, byCursor) ?? []);
  if (faults.length) return { faults };

  const pages = inOrder([...byCursor.values()]);
  const [{ value: first } = given[0]] = pages;
  const values = pages.map(({ value }) => value);
  const loose = pages.filter((page, index) => {
    const next = pages[index + 1];
    return nextOf(page) !== null && !(next && leadsTo(page, next));
  });
  const { state, state_message } = values.find((value) => value.state !== 'ok') ?? first;
  const all = <Key extends keyof WorkforcePage>(key: Key) => values.map((value) => value[key]);
  const report: WorkforcePage = {
    ...first,
    roster: merged(all('roster'), (agent) => agent.agent_id.toLowerCase()),
    candidates: merged(all('candidates'), ({ rule, agent_ids }) => `${rule} ${agent_ids.toSorted()}`),
    decisions: merged(all('decisions'), (decision) => decision.id),
    state,
    state_message,
    page: { ...first.page, next_cursor: loose[0]?.value.page.next_cursor ?? null },
  };

  const gaps = presentTexts(
    first.page.cursor !== null && 'The first page is missing.',
    ...loose.map(
      (page) => `The page after ${fileOf(page)} is missing: its cursor is ${quote(plain(nextOf(page) ?? ''))}.`,
    ),
    report.roster.length < first.totals.agents &&
      `The totals are of ${count(first.totals.agents, 'agent')}, but these files list ${report.roster.length}.`,
  );
  const cautions = presentTexts(
    ...gaps,
    ...new Set(values.map(stateCaution)),
    values.some((value) => !sameJson(value.totals, first.totals)) &&
      `The pages differ in their totals. Those of ${momentOf(first.as_of)} are shown, from the first page.`,
  );
  return { report, cautions, isComplete: gaps.length === 0 && values.every((value) => value.state !== 'timeout') };
}

/** The pages of the same report that cursors lead to from `start`, or from which they lead to it. */
export function linkedPages(start: Page, others: Page[]): Page[] {
  const apart = ({ value }: Page) => Math.abs(timeOf(value.as_of) - timeOf(start.value.as_of));
  const candidates = others.filter((page) => !otherReportFault(page, start)).sort((a, b) => apart(a) - apart(b));
  const linked = [start];
  for (const page of linked) {
    for (const other of candidates) {
      const isNew = linked.every((known) => cursorOf(known) !== cursorOf(other));
      if (isNew && (leadsTo(page, other) || leadsTo(other, page))) linked.push(other);
    }
  }
  return linked.slice(1);
}

function otherReportFault(page: Page, first: Page): Fault | undefined {
  const [mine, theirs] = [page.value, first.value];
  const differs = (key: string, what: string) =>
    page.faultAt([key], `This page is of another report than ${fileOf(first)}: ${what}.`);
  if (mine.org.id.toLowerCase() !== theirs.org.id.toLowerCase()) return differs('org', 'the organisation differs');
  if (mine.synthetic !== theirs.synthetic) return differs('synthetic', 'only one of them is synthetic');
  // A period that ends "now" differs from page to page, since they are saved one after another.
  const isNear = (edge: 'from' | 'to') => Math.abs(timeOf(mine.period[edge]) - timeOf(theirs.period[edge])) < DAY;
  if (isNear('from') && isNear('to')) return undefined;
  return differs('period', `it is for ${periodOf(mine.period)}, not ${periodOf(theirs.period)}`);
}

function duplicatePageFault(page: Page, byCursor: Map<string | null, Page>): Fault | undefined {
  const rival = byCursor.get(cursorOf(page));
  if (!rival || sameJson(rival.value, page.value)) return undefined;
  return page.faultAt(['page', 'cursor'], `${fileOf(rival)} is the same page with other content. Give one of the two.`);
}

/** Orders pages by their cursors. With gaps, the run with the first page leads and the one with the last page ends. */
function inOrder(pages: Page[]): Page[] {
  const placed = new Set<Page>();
  const runFrom = (page: Page | undefined): Page[] => {
    if (!page || placed.has(page)) return [];
    placed.add(page);
    return [page, ...runFrom(pages.find((next) => leadsTo(page, next)))];
  };
  const heads = pages.filter((page) => !pages.some((before) => leadsTo(before, page)));
  const rank = (run: Page[]) => {
    if (run.some((page) => cursorOf(page) === null)) return -1;
    return run.some((page) => nextOf(page) === null) ? 1 : 0;
  };
  // Pages whose cursors form a loop belong to no run.
  const runs = [...heads, ...pages].map(runFrom);
  return runs.sort((a, b) => rank(a) - rank(b)).flat();
}

/** Each page may repeat what an earlier one listed. */
function merged<Entry>(lists: Entry[][], keyOf: (entry: Entry) => string): Entry[] {
  const seen = new Set<string>();
  return lists.flatMap((entries) => {
    const fresh = entries.filter((entry) => !seen.has(keyOf(entry)));
    for (const entry of fresh) seen.add(keyOf(entry));
    return fresh;
  });
}

function stateCaution({ state, state_message: message }: WorkforcePage): string | undefined {
  if (state === 'ok') return undefined;
  const said = message === null || isBlank(message) ? '' : ` It says: ${quote(plain(message, 240), 240)}`;
  return `${STATES[state]} (state "${state}").${said}`;
}

import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import * as z from 'zod';
import { STARTERS } from '../../core/index.ts';
import { count } from '../../core/toolkit.ts';
import { version } from '../../package.json';
import { spelledAsOnDisk } from '../files/spelling.ts';
import { reviewChanges } from './changes.ts';
import { check } from './check.ts';
import { getFeedback } from './feedback.ts';
import { INSTRUCTIONS } from './guide.ts';
import { openReview, reviewPlan } from './open.ts';
import { longestWaitFor, USUAL_WAIT } from './patience.ts';
import { reference, TOPIC_NAMES } from './reference/index.ts';
import { orFailed } from './reply.ts';
import { getStarter, report, startNextRound } from './tools.ts';
import { Visits } from './visits.ts';
import { Worktrees } from './worktrees.ts';

const READS = { readOnlyHint: true, openWorldHint: false };
const WRITES = { readOnlyHint: false, destructiveHint: false, openWorldHint: false };

const PATHS = 'from the project folder. In a git worktree, give the full path.';
const review = z.string().describe(`The path of the review, ${PATHS}`);
const kinds = Object.entries(STARTERS).map(([kind, { purpose }]) => `${kind}: ${purpose}.`);

/** Serves the tools on stdio, for the current folder. `longestWait` is in seconds, for a client that is set to allow it. */
export async function serve(longestWait?: number): Promise<void> {
  const root = spelledAsOnDisk(process.cwd());
  const find = (path: string) => new Worktrees(root).findReview(path);
  const visits = new Visits();
  const server = new McpServer({ name: 'verdict', title: 'Verdict', version }, { instructions: INSTRUCTIONS });

  server.registerTool(
    'review_plan',
    {
      title: 'Have a plan reviewed',
      description:
        'Opens a Markdown plan for the person to judge part by part, and returns at once. Then call get_feedback. Give a revised plan in the same way: it becomes the next round.',
      inputSchema: {
        text: z.string().optional().describe('The whole plan, in Markdown. Give this or "path".'),
        path: z.string().optional().describe(`The plan's file, ${PATHS}`),
        name: z
          .string()
          .optional()
          .describe(
            'The same for each revision, and another for another plan. By default the path, or the git branch.',
          ),
        worktree: z.string().optional().describe('With "text", in a git worktree: the full path of your folder.'),
      },
      annotations: WRITES,
    },
    (call, { signal }) => orFailed(() => reviewPlan(new Worktrees(root), call, visits, signal)),
  );
  server.registerTool(
    'review_changes',
    {
      title: 'Have a change reviewed',
      description:
        'Opens your change to the code, read from git, for the person to judge file by file, and returns at once. Then call get_feedback. Call it when the work is done, and again after mending it: that becomes the next round. Never write a diff yourself.',
      inputSchema: {
        plan: z
          .string()
          .optional()
          .describe(`The review of the plan that went ahead, ${PATHS} The change is all since then, commits included.`),
        notes: z
          .string()
          .optional()
          .describe(
            'Short Markdown: a section for each idea, which names its files, in the order to read them. Replies go under a last heading "Replies".',
          ),
        base: z
          .string()
          .optional()
          .describe('A branch or commit, for all since its merge base. Without it and a plan: all since HEAD.'),
        head: z.string().optional().describe('With "base": compare these two commits, and not the working tree.'),
        staged: z.boolean().optional().describe('Only what is staged.'),
        name: z.string().optional().describe('Without a plan: the same for each round. By default the git branch.'),
        worktree: z
          .string()
          .optional()
          .describe('If the repository has several worktrees: the full path of the one that you work in.'),
      },
      annotations: WRITES,
    },
    (call, { signal }) => orFailed(() => reviewChanges(new Worktrees(root), call, visits, signal)),
  );
  server.registerTool(
    'get_starter',
    {
      title: 'Get a starter review',
      description: 'Returns a short writing guide and a review to fill in, for a person to judge. Writes nothing.',
      inputSchema: {
        kind: z.enum(Object.keys(STARTERS)).describe(kinds.join(' ')),
        title: z.string().optional().describe('What is being reviewed.'),
      },
      annotations: READS,
    },
    ({ kind, title }) => orFailed(() => getStarter(kind, title)),
  );
  server.registerTool(
    'reference',
    {
      title: 'Look up the format',
      description:
        'Returns the rules, every key and a worked example for one part of a review: a kind of diagram, screens and their blocks, devices, or an approval. Read it before you write one.',
      inputSchema: { topic: z.enum(TOPIC_NAMES).optional().describe('Without it, the topics are described.') },
      annotations: READS,
    },
    ({ topic }) => reference(topic),
  );
  server.registerTool(
    'check',
    {
      title: 'Check reviews',
      description:
        'Checks reviews with their feedback and other rounds. Returns each problem as file:line:column, with what to do.',
      inputSchema: {
        paths: z.array(z.string()).optional().describe(`Files or folders, ${PATHS} By default, the whole project.`),
      },
      annotations: READS,
    },
    ({ paths }) => orFailed(() => check(new Worktrees(root), paths?.length ? paths : ['.'])),
  );
  server.registerTool(
    'open_review',
    {
      title: 'Open a review',
      description:
        'Shows a review to the person, in their editor or else on a local page, and returns at once. Then call get_feedback.',
      inputSchema: { review },
      annotations: WRITES,
    },
    (call, { signal }) => orFailed(() => openReview(find(call.review), visits, signal)),
  );
  server.registerTool(
    'get_feedback',
    {
      title: 'Get feedback',
      description:
        'Returns the checked answers to a review, gaps first, or "pending" if there are none yet. Long answers come in pages. Pending is never agreement, and a verdict is not permission to act.',
      inputSchema: {
        review,
        wait_seconds: z
          .number()
          .min(0)
          .default(0)
          .describe(
            `How long to wait for answers. Up to ${USUAL_WAIT} always works, and more is cut to what your client allows.`,
          ),
        page: z.number().int().min(1).default(1).describe('For answers that say there is more.'),
      },
      annotations: READS,
    },
    ({ review: path, wait_seconds: seconds, page }, { signal, _meta, sendNotification }) => {
      const longest = longestWait ?? longestWaitFor(server.server.getClientVersion()?.name);
      function onProgress(progress: number, most: number) {
        if (_meta?.progressToken === undefined) return;
        // With a total, clients show a percentage, which reads as how much the person has answered.
        const message = `Waiting for the answers, for up to ${count(most, 'second')}`;
        const params = { progressToken: _meta.progressToken, progress, message };
        // A client that has gone is noticed by the end of its input.
        sendNotification({ method: 'notifications/progress', params }).catch(() => {});
      }
      return orFailed(() => getFeedback(find(path), visits, { seconds, longest, page, signal, onProgress }));
    },
  );
  server.registerTool(
    'start_next_round',
    {
      title: 'Start the next round',
      description:
        'Writes the round after an answered review, with every open point carried. Returns the places for you to fill in.',
      inputSchema: { review },
      annotations: WRITES,
    },
    (call) => orFailed(() => startNextRound(find(call.review))),
  );
  server.registerTool(
    'write_report',
    {
      title: 'Write the report',
      description:
        'Writes or updates the Markdown report on all rounds of a review. While points are open it writes nothing, unless paused or blocked.',
      inputSchema: {
        review,
        task: z.string().optional().describe('The slug of the task that owns the review, if there is one.'),
        pause: z.boolean().optional().describe('Stop for the person, and list the open questions.'),
        blocked: z.string().optional().describe('Stop until this condition is met.'),
      },
      annotations: WRITES,
    },
    ({ review: path, ...options }) => orFailed(() => report(find(path), options)),
  );

  // Neither a wait nor a page must keep the process alive once its client has gone.
  process.stdin.on('end', () => {
    visits.close();
    server.close();
  });
  await server.connect(new StdioServerTransport());
}

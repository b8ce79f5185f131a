import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import * as z from 'zod';
import { STARTERS } from '../../core/index.ts';
import { version } from '../../package.json';
import { getFeedback, LONGEST_WAIT } from './feedback.ts';
import { INSTRUCTIONS } from './guide.ts';
import { ProjectFolder } from './project-folder.ts';
import { orFailed } from './reply.ts';
import { check, getStarter, report, startNextRound } from './tools.ts';

const READS = { readOnlyHint: true, openWorldHint: false };
const WRITES = { readOnlyHint: false, destructiveHint: false, openWorldHint: false };

const review = z.string().describe('The path of the review, from the project folder.');
const kinds = Object.entries(STARTERS).map(([kind, { purpose }]) => `${kind}: ${purpose}.`);

/** Serves the tools on stdio, for the current folder. */
export async function serve(): Promise<void> {
  const folder = new ProjectFolder(process.cwd());
  const server = new McpServer({ name: 'verdict', title: 'Verdict', version }, { instructions: INSTRUCTIONS });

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
    'check',
    {
      title: 'Check reviews',
      description:
        'Checks reviews with their feedback and other rounds. Returns each problem as file:line:column, with what to do.',
      inputSchema: {
        paths: z.array(z.string()).optional().describe('Files or folders. By default, the whole project folder.'),
      },
      annotations: READS,
    },
    ({ paths }) => orFailed(() => check(folder, paths?.length ? paths : ['.'])),
  );
  server.registerTool(
    'get_feedback',
    {
      title: 'Get feedback',
      description:
        'Returns the checked answers to a review, gaps first, or "pending" if there are none yet. Pending is never agreement, and a verdict is not permission to act.',
      inputSchema: {
        review,
        wait_seconds: z.number().min(0).default(0).describe(`How long to wait for answers. At most ${LONGEST_WAIT}.`),
      },
      annotations: READS,
    },
    (call, { signal }) => orFailed(() => getFeedback(folder, call.review, call.wait_seconds, signal)),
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
    (call) => orFailed(() => startNextRound(folder, call.review)),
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
    ({ review: path, ...options }) => orFailed(() => report(folder, path, options)),
  );

  // A wait must not keep the process alive once its client has gone.
  process.stdin.on('end', () => server.close());
  await server.connect(new StdioServerTransport());
}

import * as vscode from 'vscode';
import { AgentCopy } from './agent-copy.ts';
import { Agents } from './agents/agents.ts';
import { Diffs } from './changes/diffs.ts';
import { checkRounds } from './commands/check-rounds.ts';
import { exportPage } from './commands/export-page.ts';
import { importAnswers } from './commands/import-answers.ts';
import { newReview } from './commands/new-review.ts';
import { newReviewFromFile } from './commands/new-review-from-file.ts';
import { nextRound } from './commands/next-round.ts';
import { openDiff } from './commands/open-diff.ts';
import { openExample, openExampleChange, openExamplePlan } from './commands/open-example.ts';
import { openTutorial } from './commands/open-tutorial.ts';
import { reviewChanges } from './commands/review-changes.ts';
import { reviewPlan } from './commands/review-plan.ts';
import { setUpAgent } from './commands/set-up-agent.ts';
import { showPreview } from './commands/show-preview.ts';
import { writeReport } from './commands/write-report.ts';
import { Drafts } from './drafts.ts';
import { announceFailure, telling } from './failure.ts';
import { Inbox } from './inbox/inbox.ts';
import { claimReviews } from './language.ts';
import { log } from './log.ts';
import { provideMcpServers } from './mcp.ts';
import { PlanFiles } from './plans/plan-files.ts';
import { Preview, VIEW_TYPE } from './preview/preview.ts';
import { Server } from './server.ts';
import { WaitingCommands } from './waiting-commands.ts';

const COMMANDS = {
  showPreview,
  reviewPlan,
  reviewChanges,
  openDiff,
  checkRounds,
  newReview,
  newReviewFromFile,
  exportPage,
  importAnswers,
  nextRound,
  writeReport,
  openExample,
  openExamplePlan,
  openExampleChange,
  openTutorial,
  setUpAgent,
};

let stop: (() => Promise<unknown>) | undefined;

export function activate(extension: vscode.ExtensionContext): void {
  const draftsFolder = vscode.Uri.joinPath(extension.globalStorageUri, 'drafts').fsPath;
  const server = new Server(extension.asAbsolutePath('dist/server.js'), draftsFolder);
  const drafts = new Drafts(server);
  const waiting = new WaitingCommands((uri) => preview.offer(uri));
  const assets = vscode.Uri.joinPath(extension.extensionUri, 'dist');
  const plans = new PlanFiles(extension.workspaceState);
  const diffs = new Diffs(server, drafts, extension.workspaceState);
  const preview: Preview = new Preview({ server, drafts, waiting, plans, diffs, assets });
  const agents = new Agents(extension.asAbsolutePath('dist/agents.js'));
  const agentCopy = new AgentCopy(extension, server);
  const shipped = (path: string) => extension.asAbsolutePath(path);
  agentCopy.followUpdate().catch(telling(announceFailure));
  stop = () => Promise.all([waiting.dispose(), drafts.flush().then(() => server.dispose())]);

  extension.subscriptions.push(
    log,
    agents,
    diffs,
    server.onChange(() => drafts.flush()),
    vscode.workspace.onDidRenameFiles(({ files }) => Promise.allSettled(files.map((file) => preview.followMove(file)))),
    new Inbox(server, drafts, agents, () => preview.inSight),
    claimReviews(() => server.start()),
    provideMcpServers(extension),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, preview),
    ...Object.entries(COMMANDS).map(([name, run]) =>
      vscode.commands.registerCommand(`verdict.${name}`, (clicked) =>
        run({ server, preview, drafts, diffs, agentCopy, shipped }, clicked).catch(telling(announceFailure)),
      ),
    ),
  );
}

export async function deactivate(): Promise<void> {
  await stop?.();
}

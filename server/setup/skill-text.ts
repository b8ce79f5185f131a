/** One text for every agent, since several read each other's skill folders. */
export const SKILL = `---
name: verdict
description: Asks the person to review your work in Verdict, and reads their answers. Use it before you carry out a plan that is large or hard to undo, when you have finished the work on such a plan, when the person must choose, judge a design or findings, or approve an action, and whenever they ask for a review.
---

# Asking for a review

The tools are those of the MCP server \`verdict\`. Ask a small question in the chat instead.

| You have | Do this |
| --- | --- |
| A plan, in the plan mode of Claude Code or Codex | Present it as usual, and call no tool: a hook opens it in Verdict and brings you the answers |
| Any other plan in Markdown | \`review_plan\`, then \`get_feedback\` |
| A change to the code that is done | \`review_changes\`, then \`get_feedback\` |
| Options, screens, a diagram, findings, or an action to approve | \`get_starter\`, save and fill it in, \`check\`, \`open_review\`, then \`get_feedback\` |

\`reference\` has a worked example of each diagram, block and approval.

## When the work is done

Once you have carried out a plan that went ahead in Verdict, call \`review_changes\` before you say that you are done. It reads the change from git, so never write a diff.

- \`plan\` is the plan's review, which the go-ahead names. If you were not told, it is the plan's last \`*.review.json\` in \`.verdict/\`.
- \`notes\` are short Markdown: a section for each idea, which says why and names its files, in the order to read them. Say where you left the plan.

## The answers

- \`pending\` is never agreement. Call \`get_feedback\` again, with \`wait_seconds\`. If the answers say that there is more, read every page.
- For a plan, take up every open point: change that part, or answer under a last heading \`Replies\`, as a list of \`id: your words\`. Then present the whole plan again.
- For a change, mend the code or reply in the same way at the end of \`notes\`, and call \`review_changes\` again. Any edit after it is accepted needs that too. Then call \`write_report\`.
- For any other review, call \`start_next_round\`, fill it in and open it. Once nothing is open, call \`write_report\`.
- Only the person answers. Never write or edit a feedback file.
- A verdict is not permission: ask for whatever you would have asked for without it.
`;

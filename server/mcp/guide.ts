/** Codex shows only the first line, and of that only 250 characters, so these must do alone. */
export const INSTRUCTIONS = `To have your work judged, call review_plan (Markdown), review_changes (code) or get_starter, check and open_review (all else), then get_feedback until answered. Pending is never a yes. Only the person answers: never write or edit a feedback file.
reference has every key and a worked example of each diagram, block, device and approval. Read it before you write one.
After objections to a plan, revise it and call review_plan again. When the work is done, call review_changes with the plan's review, and again after mending it. For any other review, repeat with start_next_round until nothing is open, then write_report.
In a git worktree, give full paths.`;

export const GUIDE = `# Writing a review

Save it as <id>.review.json, replace every [[fill in: …]], and call check until there are no errors. Then call open_review, and get_feedback. A plan that you have in Markdown needs none of this: call review_plan.

- One item is one statement that can be judged alone. The title states it; "summary" is one plain sentence; detail goes in "body" (Markdown).
- Write for the reader in "audience", without your own shorthand. "ask" says what you need, and "afterwards" what you will do with the answers.
- Keep it short. Ten items that matter get better answers than forty.
- Only a verdict of positive tone settles an item. Any other, and no answer, must be carried into the next round.
- Options go in a section with "mode": "choose-one". Say which you would pick, and why, in "recommended".
- Your own doubts go in a section with "kind": "challenge". There, agreeing means that the doubt is real.
- To ask about one exact action, give the item an "approval": action, scope, risk, and expiresAt in UTC.
- Claim only what you know. What "exists" needs a ref (path:line from the project folder), and an example needs a real web address or none. Put no secret in a review.
- Draw under "diagrams" (flowchart, system, sequence, database), not in Mermaid. A box's "step" ties it to an item.
- Before you write a diagram, a screen or an approval, call reference with its topic. It has every key, and a worked example.
- Keep ids: feedback and later rounds refer to them. Do not reword a review that has been answered; start the next round.`;

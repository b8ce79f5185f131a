export const INSTRUCTIONS = `Verdict lets a person judge your plan, decision, flow or findings in a form, and gives you their answers.
Write a review (get_starter), check it, ask the person to open it, and read their answers (get_feedback).
Repeat with start_next_round until nothing is open, then write_report.
Only the person answers a review: never write or edit a feedback file.`;

export const GUIDE = `# Writing a review

Save it as <id>.review.json, replace every [[fill in: …]], and call check until there are no errors. Then ask the person to open it ("Verdict: Open preview to the side" in VS Code), and call get_feedback.

- One item is one statement that can be judged alone. The title states it; "summary" is one plain sentence; detail goes in "body" (Markdown).
- Write for the reader in "audience", without your own shorthand. "ask" says what you need, and "afterwards" what you will do with the answers.
- Keep it short. Ten items that matter get better answers than forty.
- Only a verdict of positive tone settles an item. Any other, and no answer, must be carried into the next round.
- Options go in a section with "mode": "choose-one". Say which you would pick, and why, in "recommended".
- Your own doubts go in a section with "kind": "challenge". There, agreeing means that the doubt is real.
- To ask about one exact action, give the item an "approval": action, scope, risk, and expiresAt in UTC.
- Claim only what you know. What "exists" needs a ref (path:line from the project folder), and an example needs a real web address or none. Put no secret in a review.
- Draw under "diagrams" (flowchart, system, sequence, database), not in Mermaid. A box's "step" ties it to an item.
- Keep ids: feedback and later rounds refer to them. Do not reword a review that has been answered; start the next round.`;

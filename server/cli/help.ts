import { STARTERS } from '../../core/index.ts';

export const HELP = `Verdict puts an agent's plans, changes and reviews before a person, and checks that no answer is dropped.
Start with verdict plan PLAN.md, verdict diff, or verdict setup AGENT.

  verdict check [PATH…]      Check files or folders, with the feedback and rounds that belong to them
  verdict check MODE FILE…   Check exactly these files
      review    REVIEW
      feedback  FEEDBACK [REVIEW]
      pair      REVIEW FEEDBACK
      history   REVIEW FEEDBACK…
      followup  NEXT REVIEW FEEDBACK
      rounds    CURRENT (REVIEW FEEDBACK)…   oldest first
      copies    REVIEW FEEDBACK FEEDBACK…
    --root DIR               Prove path:line refs against this folder
    --format text|json
    --require-settled        Also fail unless all is answered, nothing is open, and the code is as accepted
  verdict init KIND OUT      Start a review: ${Object.keys(STARTERS).join(', ')}
    --title TEXT
  verdict plan PLAN.md|-     Make a Markdown plan the next round of its review, and do as verdict open does
    --name NAME              Name its chain. Otherwise the plan's path does, or the git branch
    --dir DIR                Keep the rounds here, and not in .verdict
    --no-open                Only write the round, and print its path
  verdict diff [BASE [HEAD]] Make the change in git the next round of its review, and do as verdict open does
    --staged                 Only what is staged
    --plan REVIEW            Everything since this plan was agreed, held against its steps
    --notes FILE.md          Explain the change in sections that name their files
    --name, --dir, --no-open As for verdict plan
  verdict open REVIEW        Show it in the editor or a browser, wait, and print the answers
    --timeout SECONDS        Stop waiting. Running it again resumes
    --port N                 Serve the page on this port. BROWSER=none starts no browser
    --browser                Serve the page even if an editor has the project open
    --root DIR               The project, if that is not the review's git repository
  verdict hook claude|codex  An agent's plan hook: its event on the standard input, the decision on the output
  verdict render REVIEW [OUT.html]
                             Write the review as a page that opens in any browser
    --include-code           Put in the lines that its refs name, from the folder given by --root DIR
  verdict answer REVIEW ANSWERS.json|PAGE.html [OUT]
                             Turn an answered page, or an answers file, into checked feedback
  verdict next REVIEW [OUT]  Write the next round, with every open point carried
  verdict report REVIEW [OUT.md]
                             Write the report on all rounds, once nothing is open
    --pause                  Or stop here, and list the open questions
    --blocked CONDITION      Or stop here, until the condition is met
    --task SLUG              Name the task that owns the review
  verdict setup AGENT        Give claude, codex, cursor, copilot or gemini the tools, a skill and any plan hook
    --global                 In all your projects, and not only this one
    --remove                 Undo it
  verdict mcp [--root DIR] [--longest-wait SECONDS]
                             Serve tools for an agent on stdio
  verdict desk KIND INPUT…   Work out a workforce report, a bill, a cost or a contract, as JSON
      workforce PAGE… | bill FILE | cost FILE | contract FILE
    --review OUT             Also write a review of it
  verdict usage REVIEW [--claude|--codex|--log FILE]
                             Write the tokens that the agent used, from its log, into the review
    --since TIME             Count from this time on
  verdict status --agent NAME [FILE]
                             Say whether an agent's screen shows working, approval, idle or unknown
    --profiles FILE          Profiles besides claude and codex
  verdict lsp                Run the language server on stdio
  verdict --version

Exit codes: 0 success, 1 a failed check, 2 a wrong call or an unreadable file.
After a wait: 0 go ahead or nothing is open, 1 changes are asked for, 3 no answer in time.`;

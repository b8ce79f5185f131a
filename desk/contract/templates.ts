/** Templates hold no numbers: every number in a draft comes from the owner. */
export const TEMPLATES = {
  support_triage: {
    label: 'Support triage',
    objective: 'Read each new support ticket, and bring it to the right team with the right urgency.',
    unit: 'A ticket that has been sorted and routed',
    criteria: [
      'The team that gets the ticket keeps it, and leaves its urgency as it is.',
      'A ticket about safety, security or a legal threat goes straight to a person.',
      'When the agent cannot tell where a ticket belongs, it says so and does not guess.',
    ],
  },
  sdr_qualification: {
    label: 'Sales lead qualification',
    objective: 'Find out whether each new lead fits what we sell, and hand those that do to a salesperson.',
    unit: 'A lead that has been qualified or turned down, with the reason',
    criteria: [
      'The salesperson who gets a qualified lead accepts it.',
      'Each fact that is recorded about a lead names its source.',
      'The agent promises no price or term, and writes to nobody who has opted out.',
    ],
  },
  internal_assistant: {
    label: 'Internal assistant',
    objective: "Answer colleagues' questions from the organisation's own documents.",
    unit: 'A question that has been answered or passed on',
    criteria: [
      'The colleague who asked confirms that the answer was enough.',
      'Each answer names the document that it rests on, or says that there is none.',
      'An answer shows nothing that the colleague is not allowed to read.',
    ],
  },
  coding_patch: {
    label: 'Coding patch',
    objective: 'Turn each assigned issue into a small patch that a maintainer can merge.',
    unit: 'A patch that is ready for review',
    criteria: [
      'A maintainer merges the patch, and it is not reverted.',
      'The existing checks pass, and a test shows the change in behaviour.',
      'The patch changes nothing that the issue did not ask for.',
    ],
  },
};

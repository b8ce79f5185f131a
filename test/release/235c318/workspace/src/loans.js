export const LOAN_DAYS = 14;

export function lend(tool, member) {
  if (tool.lentTo) throw new Error('This tool is out.');
  tool.lentTo = member.id;
}

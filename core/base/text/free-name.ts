/** The name with the first number that makes it free: `pay` gives `pay-2`, and `step-4` gives `step-5`. */
export function freeName(name: string, isTaken: (name: string) => boolean, joint = '-', longest = 64): string {
  const [, stem = name, digits = '1'] = /^(.+)[-_](\d{1,4})$/.exec(name) ?? [];
  let candidate = name;
  for (let number = Number(digits) + 1; isTaken(candidate); number++) {
    const suffix = `${joint}${number}`;
    candidate = stem.slice(0, longest - suffix.length) + suffix;
  }
  return candidate;
}

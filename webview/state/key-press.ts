/** The key in lower case. On a keyboard without Latin letters, it is the Latin letter in the same place. */
export function keyOf({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^(?!\p{Script=Latin})\p{Letter}/u.test(key);
  return ((isOtherScript && /^Key([A-Z])$/.exec(code)?.[1]) || key).toLowerCase();
}

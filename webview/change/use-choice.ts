import { useState } from 'preact/hooks';

/** The reviewer's own choice, which gives way to the usual one whenever that, or the occasion, changes. */
export function useChoice(usual: boolean, occasion = usual): [boolean, (chosen: boolean) => void] {
  const [choice, setChoice] = useState<{ chosen: boolean; usual: boolean; occasion: boolean }>();
  const holds = choice?.usual === usual && choice.occasion === occasion;
  if (choice && !holds) setChoice(undefined);
  return [holds ? choice.chosen : usual, (chosen) => setChoice({ chosen, usual, occasion })];
}

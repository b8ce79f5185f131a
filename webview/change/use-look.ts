import { createContext } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { usePosition } from '../state/page.ts';
import { useMediaQuery } from '../ui/media-query.ts';

export const ROOM_FOR_TWO_SIDES = '(min-width: 760px)';

/** How the reviewer wants every file drawn. */
interface Look {
  isSplit: boolean;
  hidesWhitespace: boolean;
  isWhole: boolean;
}

export const LookContext = createContext<Look>(undefined as never);

export const useLook = () => useContext(LookContext);

export function useChosenLook(): Look {
  const hasRoom = useMediaQuery(ROOM_FOR_TWO_SIDES);
  const isSplit = usePosition(({ sideBySide }) => !!sideBySide) && hasRoom;
  const hidesWhitespace = usePosition((position) => !!position.hidesWhitespace);
  const isWhole = usePosition(({ wholeChange }) => !!wholeChange);
  return useMemo(() => ({ isSplit, hidesWhitespace, isWhole }), [isSplit, hidesWhitespace, isWhole]);
}

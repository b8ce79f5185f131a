export const MIB = 1024 * 1024;

/** Limits that more than one part of the product must agree on. */
export const LIMITS = {
  fileBytes: 32 * MIB,
  nesting: 100,
  values: 500_000,
  /** jsonc-parser builds up blanks and escapes one character at a time, at many times their size. */
  blanks: 8_000_000,
  backslashes: 2_000_000,
  /** The most errors listed for one file. As many warnings may be listed besides. */
  problems: 5000,
  /** The schema's validator stops at about this many errors, since millions would fill the heap. */
  schemaErrors: 20_000,
  earlierRounds: 20,
  comfortableItems: 60,
  screenshotBytes: 2 * MIB,
  imageSide: 4096,
  pictures: 10,
  pictureBytes: MIB,
  allPictureBytes: 5 * MIB,
  proposals: 50,
  title: 300,
  note: 4000,
  name: 80,
  boxLabel: 160,
  arrowLabel: 80,
  columns: 30,
  drawnBoxes: 300,
  drawnArrows: 900,
  drawnLanes: 100,
} as const;

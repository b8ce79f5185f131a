/** One thing that set-up keeps in one file. The text of a file that is not there is empty. */
export interface Part {
  /** As in "Added the skill". */
  name: string;
  file: string;
  add(text: string, note: Note): string;
  remove(text: string, note: Note): string;
}

/** Tells the person something about the file, in a sentence. */
export type Note = (sentence: string) => void;

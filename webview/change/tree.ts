export interface Branch<File> {
  name: string;
  depth: number;
  /** A folder has the first file in it. */
  file: File;
  isFolder: boolean;
}

/** Files under their folders, in the order given. A folder that holds only another shares its row. */
export function treeOf<File extends { path: string }>(files: readonly File[], depth = 0, above = ''): Branch<File>[] {
  const folderOf = ({ path }: File) => path.slice(0, path.indexOf('/', above.length) + 1);
  const runs: [File, ...File[]][] = [];
  for (const file of files) {
    const run = runs.at(-1);
    if (run && folderOf(file) && folderOf(file) === folderOf(run[0])) run.push(file);
    else runs.push([file]);
  }
  return runs.flatMap((run): Branch<File>[] => {
    const [file] = run;
    if (!folderOf(file)) return [{ name: file.path.slice(above.length), depth, file, isFolder: false }];
    const folder = sharedFolderOf(run, folderOf(file));
    const name = folder.slice(above.length);
    return [{ name, depth, file, isFolder: true }, ...treeOf(run, depth + 1, folder)];
  });
}

function sharedFolderOf(files: readonly { path: string }[], folder: string): string {
  const first = files[0]?.path ?? '';
  const deeper = first.slice(0, first.indexOf('/', folder.length) + 1);
  return deeper && files.every(({ path }) => path.startsWith(deeper)) ? sharedFolderOf(files, deeper) : folder;
}

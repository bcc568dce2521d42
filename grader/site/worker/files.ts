// The files that a student has opened. The judge asks for their bytes, and for what a zip holds,
// only as it needs them: judge/page_files.cpp is the other side.
import { type UnzipFileFilter, unzipSync } from "fflate";

interface Entry {
  id: number;
  path: string;
  size: number;
}

/** By id: how to get each file's bytes. */
let readers: (() => Uint8Array)[] = [];

function newEntry(path: string, size: number, read: () => Uint8Array): Entry {
  return { id: readers.push(read) - 1, path, size };
}

/** Unpacks the entries that `filter` accepts. */
function unzip(zip: Uint8Array, filter: UnzipFileFilter): Record<string, Uint8Array> {
  try {
    return unzipSync(zip, { filter });
  } catch {
    throw new Error("it is damaged, or not a zip that this page can read; unpack it, and open the files themselves");
  }
}

/** Any earlier entries are forgotten. */
export function chooseFiles(files: File[]): Entry[] {
  readers = [];
  return files.map((file) =>
    newEntry(file.name, file.size, () => new Uint8Array(new FileReaderSync().readAsArrayBuffer(file))),
  );
}

export function readFile(id: number): Uint8Array {
  return readers[id]();
}

export function listArchive(id: number): Entry[] {
  const zip = readFile(id);
  const entries: Entry[] = [];
  unzip(zip, ({ name, originalSize }) => {
    const read = () => unzip(zip, (other) => other.name === name && other.originalSize === originalSize)[name];
    entries.push(newEntry(name, originalSize, read));
    return false;
  });
  return entries;
}

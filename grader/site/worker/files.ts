// The files that a student has opened. The judge asks for their bytes, and for what a zip holds,
// only as it needs them: judge/page_files.cpp is the other side.
import { unzipSync } from "fflate";

/** Only workers have it, so the DOM's types do not. */
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

export interface Entry {
  id: number;
  path: string;
  size: number;
}

const DAMAGED = "it is damaged, or not a zip that this page can read; unpack it, and open the files themselves";

export class OpenedFiles {
  /** The files that were chosen or dropped. */
  readonly entries: Entry[];
  /** By id: how to get each file's bytes. */
  private readonly readers: (() => Uint8Array)[] = [];

  constructor(files: File[]) {
    this.entries = files.map((file) =>
      this.add(file.name, file.size, () => new Uint8Array(new FileReaderSync().readAsArrayBuffer(file))),
    );
  }

  read(id: number): Uint8Array {
    return this.readers[id]();
  }

  listArchive(id: number): Entry[] {
    const zip = this.read(id);
    const entries: Entry[] = [];
    unzip(zip, (name, size) => {
      entries.push(
        this.add(name, size, () => unzip(zip, (other, otherSize) => other === name && otherSize === size)[name]),
      );
      return false;
    });
    return entries;
  }

  private add(path: string, size: number, read: () => Uint8Array): Entry {
    this.readers.push(read);
    return { id: this.readers.length - 1, path, size };
  }
}

/** Unpacks the entries that `isWanted` accepts. */
function unzip(zip: Uint8Array, isWanted: (name: string, size: number) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(zip, { filter: ({ name, originalSize }) => isWanted(name, originalSize) });
  } catch {
    throw new Error(DAMAGED);
  }
}

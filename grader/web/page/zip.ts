// A zip archive with no compression: enough for a few small files.
import type { Files } from "../protocol";

type Field = [bytes: 2 | 4, value: number];

const ENTRY = 0x04034b50;
const ENTRY_HEADER_SIZE = 30;
const VERSION = 20;
const NAMES_ARE_UTF8 = 0x800;
const FIRST_OF_JANUARY_1980 = 0x21;

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

function littleEndian(...fields: Field[]): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(
    fields.flatMap(([bytes, value]) => Array.from({ length: bytes }, (_, i) => (value >>> (8 * i)) & 0xff)),
  );
}

export function zip(files: Files): Blob {
  const encoder = new TextEncoder();
  let entries = new Blob();
  let directory = new Blob();
  for (const [path, text] of Object.entries(files)) {
    const [name, data] = [encoder.encode(path), encoder.encode(text)];
    const common: Field[] = [
      [2, VERSION], [2, NAMES_ARE_UTF8], [2, 0], [2, 0], [2, FIRST_OF_JANUARY_1980],
      [4, crc32(data)], [4, data.length], [4, data.length], [2, name.length], [2, 0],
    ];
    const listing = littleEndian(
      [4, 0x02014b50], [2, VERSION], ...common, [2, 0], [2, 0], [2, 0], [4, 0], [4, entries.size],
    );
    directory = new Blob([directory, listing, name]);
    entries = new Blob([entries, littleEndian([4, ENTRY], ...common), name, data]);
  }
  const count = Object.keys(files).length;
  const end = littleEndian(
    [4, 0x06054b50], [2, 0], [2, 0], [2, count], [2, count], [4, directory.size], [4, entries.size], [2, 0],
  );
  return new Blob([entries, directory, end], { type: "application/zip" });
}

/** The files of an archive that `zip` wrote, so that work can move between devices. Null for others. */
export function unzip(archive: Uint8Array): { name: string; bytes: Uint8Array }[] | null {
  const view = new DataView(archive.buffer, archive.byteOffset, archive.length);
  const files = [];
  let at = 0;
  while (at + ENTRY_HEADER_SIZE <= archive.length && view.getUint32(at, true) === ENTRY) {
    if (view.getUint16(at + 6, true) !== NAMES_ARE_UTF8) return null;
    const nameEnd = at + ENTRY_HEADER_SIZE + view.getUint16(at + 26, true);
    const end = nameEnd + view.getUint32(at + 18, true);
    const bytes = archive.slice(nameEnd, end);
    if (crc32(bytes) !== view.getUint32(at + 14, true)) return null;
    files.push({ name: new TextDecoder().decode(archive.subarray(at + ENTRY_HEADER_SIZE, nameEnd)), bytes });
    at = end;
  }
  // An archive that was cut short has no directory after its files.
  return files.length > 0 && at + ENTRY_HEADER_SIZE <= archive.length ? files : null;
}

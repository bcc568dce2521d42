// The system as the student's code sees it: what is printed goes into the trace, input is empty,
// sleeps take no time, and the rest fails. docs/limits.md describes the same for nqlab.

export interface Guest {
  memory: WebAssembly.Memory;
  nqlabPrint(text: number, size: number): void;
  nqlabEnterIsPressed(): number;
  nqlabExited(): void;
}

const BAD_DESCRIPTOR = 8;

let guest: Guest;
let nanos: bigint;
let dice: number;

/** Call it before each scenario. */
export function startSystem(running: Guest): void {
  guest = running;
  nanos = 10n ** 18n;
  dice = 1;
}

const view = () => new DataView(guest.memory.buffer);
const wordAt = (address: number) => view().getUint32(address, true);
const setWord = (address: number, word: number) => view().setUint32(address, word, true);

/** These all succeed: WebAssembly reads a missing result as 0. */
const calls: Record<string, (...numbers: number[]) => void> = {
  fd_write(descriptor, pieces, count, written) {
    let sum = 0;
    for (let piece = pieces; piece < pieces + 8 * count; piece += 8) {
      const size = wordAt(piece + 4);
      if (descriptor <= 2) guest.nqlabPrint(wordAt(piece), size);
      sum += size;
    }
    setWord(written, sum);
  },
  fd_read(_descriptor, pieces, _count, read) {
    const pressed = guest.nqlabEnterIsPressed();
    if (pressed) view().setUint8(wordAt(pieces), 10);
    setWord(read, pressed);
  },
  fd_close() {},
  environ_sizes_get(count, size) {
    setWord(count, 0);
    setWord(size, 0);
  },
  clock_time_get(_clock, _precision, time) {
    nanos += 10_000_000n;
    view().setBigUint64(time, nanos, true);
  },
  poll_oneoff(subscription, event, _count, happened) {
    nanos += view().getBigUint64(subscription + 24, true) % 10n ** 15n;
    new Uint8Array(guest.memory.buffer, event, 32).fill(0);
    setWord(happened, 1);
  },
  random_get(into, size) {
    for (let i = 0; i < size; i++) view().setUint8(into + i, (dice = (dice * 48271) % 2147483647));
  },
  proc_exit: () => guest.nqlabExited(),
};

export const systemCalls = new Proxy(calls, { get: (_, name: string) => calls[name] ?? (() => BAD_DESCRIPTOR) });

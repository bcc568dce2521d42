// The system as the student's code sees it: what is printed goes into the trace, input is empty,
// sleeps take no time, and the rest fails. docs/limits.md describes the same for nqlab.

export interface Guest {
  memory: WebAssembly.Memory;
  nqlabPrint(text: number, size: number): void;
  nqlabEnterIsPressed(): number;
  nqlabExited(): void;
}

const BAD_DESCRIPTOR = 8;
const START_NANOS = 10n ** 18n;

type Call = (...numbers: never[]) => number | void;

export class System {
  private nanos = START_NANOS;
  private dice = 1;

  constructor(private guest: () => Guest) {}

  reset(): void {
    this.nanos = START_NANOS;
    this.dice = 1;
  }

  private get view(): DataView {
    return new DataView(this.guest().memory.buffer);
  }

  private readonly calls: Record<string, Call> = {
    fd_write: (descriptor: number, pieces: number, count: number, written: number) => {
      let sum = 0;
      for (let piece = pieces; piece < pieces + 8 * count; piece += 8) {
        const size = this.view.getUint32(piece + 4, true);
        if (descriptor <= 2) this.guest().nqlabPrint(this.view.getUint32(piece, true), size);
        sum += size;
      }
      this.view.setUint32(written, sum, true);
      return 0;
    },
    fd_read: (_descriptor: number, pieces: number, _count: number, read: number) => {
      const pressed = this.guest().nqlabEnterIsPressed();
      if (pressed) this.view.setUint8(this.view.getUint32(pieces, true), 10);
      this.view.setUint32(read, pressed, true);
      return 0;
    },
    fd_close: () => 0,
    environ_sizes_get: (count: number, size: number) => {
      for (const at of [count, size]) this.view.setUint32(at, 0, true);
      return 0;
    },
    clock_time_get: (_clock: number, _precision: bigint, time: number) => {
      this.nanos += 10_000_000n;
      this.view.setBigUint64(time, this.nanos, true);
      return 0;
    },
    poll_oneoff: (subscription: number, event: number, _count: number, happened: number) => {
      this.nanos += this.view.getBigUint64(subscription + 24, true) % 10n ** 15n;
      new Uint8Array(this.guest().memory.buffer, event, 32).fill(0);
      this.view.setUint32(happened, 1, true);
      return 0;
    },
    random_get: (into: number, size: number) => {
      for (let i = 0; i < size; i++) this.view.setUint8(into + i, (this.dice = (this.dice * 48271) % 2147483647));
      return 0;
    },
    proc_exit: () => this.guest().nqlabExited(),
  };

  readonly imports = new Proxy(this.calls, { get: (calls, name: string) => calls[name] ?? (() => BAD_DESCRIPTOR) });
}

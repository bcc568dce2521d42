// Goes through a list of steps by the clock.

class Playback {
  /** @type {?number} */
  #nextFrame = null;
  #show;
  #onChange;

  /** @param {(position: number) => void} show @param {(isPlaying: boolean) => void} onChange */
  constructor(show, onChange) {
    this.#show = show;
    this.#onChange = onChange;
  }

  get isPlaying() {
    return this.#nextFrame !== null;
  }

  /** @param {number[]} stops @param {() => number} rate in stops a second; it may change on the way */
  play(stops, rate) {
    this.pause();
    let reached = 0;
    /** @type {?number} */
    let before = null;
    /** @param {number} now */
    const tick = (now) => {
      const shown = before === null ? -1 : Math.floor(reached);
      // A tab that was hidden goes on from where it was.
      reached = Math.min(stops.length - 1, reached + (Math.min(now - (before ?? now), 250) / 1000) * rate());
      before = now;
      // Before the step is shown, so that a screen reader is told the last caption.
      if (reached === stops.length - 1) this.pause();
      else this.#nextFrame = requestAnimationFrame(tick);
      if (Math.floor(reached) !== shown) this.#show(stops[Math.floor(reached)]);
    };
    this.#nextFrame = requestAnimationFrame(tick);
    this.#onChange(true);
  }

  pause() {
    if (this.#nextFrame === null) return;
    cancelAnimationFrame(this.#nextFrame);
    this.#nextFrame = null;
    this.#onChange(false);
  }
}

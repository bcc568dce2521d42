// The board: empty at first, and then the player.
/// <reference path="../../pages/replay/player.d.ts" />
import type { Run } from "../protocol";
import { find, make } from "./dom";
import type { Place } from "./marks";

export class Stage {
  private readonly panel = find("#lab-stage");
  private player: { destroy(): void } | null = null;

  constructor(private readonly size: number) {
    this.clear("Press Run to watch your program here.");
  }

  clear(caption: string): void {
    const board = make("div", "lab-empty-board");
    board.setAttribute("role", "img");
    board.setAttribute("aria-label", `An empty ${this.size} by ${this.size} board`);
    board.style.setProperty("--size", String(this.size));
    this.replace(board, make("p", "faint", caption));
  }

  play(run: Run, autoplay: boolean, onLine: (place: Place | null) => void): void {
    const root = make("div", "");
    this.replace(root);
    this.player = createPlayer(root, run, { embedded: true, autoplay, onLine });
    // On a phone the board is below the fold.
    if (autoplay) this.panel.scrollIntoView({ block: "nearest" });
  }

  hasFocus(): boolean {
    return this.panel.contains(document.activeElement);
  }

  private replace(...children: HTMLElement[]): void {
    const hadFocus = this.hasFocus();
    this.player?.destroy();
    this.player = null;
    this.panel.replaceChildren(...children);
    this.panel.scrollTop = 0;
    if (hadFocus) this.panel.focus();
  }
}

// The board: empty at first, and then the player.
/// <reference path="../../tutor/player/player.d.ts" />
import { find, make } from "./dom";
import { bringIntoView } from "./scrolling";

export class Stage {
  private readonly panel = find("#lab-stage");
  private readonly outOfDate = make(
    "p",
    "lab-out-of-date",
    "Out of date: this is a run of your earlier code. Press Run again.",
  );
  player: Player | null = null;

  constructor(private readonly size: number) {
    this.clear();
  }

  clear(caption = "Press Run to watch your program here."): void {
    const board = make("div", "lab-empty-board");
    board.setAttribute("role", "img");
    board.setAttribute("aria-label", `An empty ${this.size} by ${this.size} board`);
    board.style.setProperty("--size", String(this.size));
    this.replace(board, make("p", "faint", caption));
  }

  play(run: Run, autoplay: boolean, onLine: PlayerOptions["onLine"]): Player {
    const root = make("div", "");
    this.replace(this.outOfDate, root);
    this.markAwaitingValues(false);
    this.player = new Player(root, run, { embedded: true, autoplay, onLine });
    return this.player;
  }

  reveal(): void {
    bringIntoView(this.panel, find("#lab-stage #board"));
  }

  markAwaitingValues(isAwaiting: boolean): void {
    this.panel.classList.toggle("lab-awaits-values", isAwaiting);
  }

  markOutOfDate(isOutOfDate: boolean): void {
    this.outOfDate.hidden = !isOutOfDate;
  }

  private replace(...children: HTMLElement[]): void {
    const hadFocus = this.panel.contains(document.activeElement);
    this.player?.destroy();
    this.player = null;
    this.panel.replaceChildren(...children);
    this.panel.scrollTop = 0;
    if (hadFocus) this.panel.focus();
  }
}

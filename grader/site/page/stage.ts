// The board: empty at first, and then the player.
import * as editor from "./editor";
import { type Files, site } from "./files";
import * as judge from "./judge";
import * as work from "./work";

/** A check's replay comes without its values, which are fetched later. */
type Values = "wanted" | "requested" | "settled";

const panel = find("#lab-stage");
const outOfDate = make("p.note.lab-out-of-date", "Out of date: this is a run of your earlier code. Press Run again.");
let played: { files: Files; player: Player; values: Values } | null = null;

export function clear(caption = "Press Run to watch your program here."): void {
  const board = make("div.lab-empty-board");
  board.setAttribute("role", "img");
  board.ariaLabel = `An empty ${site.usualSize} by ${site.usualSize} board`;
  board.style.setProperty("--size", String(site.usualSize));
  editor.markRunning(null, false);
  replace(board, make("p.faint", caption));
}

/** Shows a run of these files. The editor follows it, once it has left its first step. */
export function play(files: Files, run: Run, autoplay = false, values: Values = "settled"): Player {
  const root = make("div");
  replace(outOfDate, root);
  const player = new Player(root, run, {
    embedded: true,
    autoplay,
    onLine(place, isOpening) {
      if (work.isPresent(files)) editor.markRunning(place, !isOpening);
    },
  });
  played = { files, player, values };
  draw();
  return player;
}

export async function fetchValues(): Promise<void> {
  const replay = played;
  if (replay?.values !== "wanted" || !work.isPresent(replay.files)) return;
  replay.values = "requested";
  // The replay is of use without them, so a failure needs no message.
  const verdict = await judge.ask({ op: "values", files: replay.files }).catch(() => null);
  replay.values = "settled";
  draw();
  if (replay === played && verdict?.replay) replay.player.load(JSON.parse(verdict.replay));
}

function draw(): void {
  if (!played) return;
  outOfDate.hidden = work.isPresent(played.files);
  panel.classList.toggle("lab-awaits-values", outOfDate.hidden && played.values !== "settled");
}

function replace(...children: HTMLElement[]): void {
  const hadFocus = panel.contains(document.activeElement);
  played?.player.destroy();
  played = null;
  panel.replaceChildren(...children);
  panel.scrollTop = 0;
  if (hadFocus) panel.focus();
}

editor.onLineClick((place, isOnNumber, withShift) => {
  if (isOnNumber && played && work.isPresent(played.files)) played.player.runToLine(place, withShift);
});
work.onChange(draw);
clear();

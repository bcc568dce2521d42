// The player, for a page that loads board.js and the scripts in this folder as one script. That
// page also needs theme.css, replay.css and the <template id="player"> of replay.html.

/// <reference path="run.d.ts" />

declare function paragraphElement(paragraph: Paragraph): HTMLElement;

/** player.js describes each of these. */
declare class Player {
  constructor(root: HTMLElement, run: Run, options: PlayerOptions);
  load(run: Run): void;
  runToLine(line: SourceLine, isBackwards: boolean): void;
  pose(entry: number, hidesStack: boolean, onSquare: (square: Square) => void): void;
  choose(squares: Square[]): void;
  playOn(entry: number): void;
  destroy(): void;
}

// The player, for a page that loads board.js, timeline.js, tree.js, code.js and player.js as one
// script. That page also needs theme.css, replay.css and the <template id="player"> of replay.html.

/// <reference path="finding.d.ts" />

declare function paragraphElement(paragraph: Paragraph): HTMLElement;

interface PlayerOptions {
  /** For a page with its own editor: no source or problem panel, and keys act only with focus inside. */
  embedded?: boolean;
  /** Plays from the start to the mistake or the end, in 15 s at most. With reduced motion, opens at the end. */
  autoplay?: boolean;
  /** Told the running line at each step shown, the first of them before createPlayer returns. */
  onLine?: (place: { file: string; line: number } | null) => void;
}

interface Player {
  /** Stops it, removes its listeners and empties its root. */
  destroy(): void;
}

/** Fills `root` with a player for `run`, as core/json/replay_page.cpp writes it. One at a time. */
declare function createPlayer(root: HTMLElement, run: object, options?: PlayerOptions): Player;

import type { BoardView } from "./board/board";

/** If a control inside `region` goes while it has the focus, the open panel or the board takes it. */
export function catchFocusIn(region: HTMLElement, board: BoardView): void {
  let last: Node | undefined;
  region.addEventListener("focusin", ({ target }) => {
    last = target as Node;
  });
  new MutationObserver(() => {
    if (!last || last.isConnected) return;
    last = undefined;
    if (document.activeElement !== document.body) return;
    const title = document.getElementById("panel-title");
    if (title) title.focus({ preventScroll: true });
    else board.focus();
  }).observe(region, { childList: true, subtree: true });
}

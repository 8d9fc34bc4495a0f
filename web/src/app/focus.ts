/** If a control inside `region` goes while it has the focus, the open panel or the board takes it. */
export function catchFocusIn(region: HTMLElement): void {
  let last: Node | undefined;
  region.addEventListener("focusin", ({ target }) => {
    last = target as Node;
  });
  new MutationObserver(() => {
    if (!last || last.isConnected) return;
    last = undefined;
    if (document.activeElement !== document.body) return;
    const heir = document.getElementById("panel-title") ?? document.querySelector("#board .cells");
    (heir as HTMLElement).focus({ preventScroll: true });
  }).observe(region, { childList: true, subtree: true });
}

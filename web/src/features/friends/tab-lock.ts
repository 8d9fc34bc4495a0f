/**
 * Waits until no other tab holds the lock of this name, and gives the function that releases it.
 * A browser has no locks on plain HTTP, and refuses them where storage is blocked. Nothing waits then.
 */
export function lockTabs(name: string): Promise<() => void> {
  return new Promise((granted) => {
    const goOn = (): void => granted(() => {});
    const locks = globalThis.navigator?.locks;
    if (locks) locks.request(name, () => new Promise<void>(granted)).catch(goOn);
    else goOn();
  });
}

import { useLayoutEffect, useState } from "preact/hooks";

/** What `load` gives once it has, and a function that loads it again. */
export function useLoaded<T>(load: () => Promise<T>): [T | undefined, () => Promise<void>] {
  const [loaded, setLoaded] = useState<T | undefined>(undefined);
  const reload = (): Promise<void> => load().then(setLoaded);
  // An ordinary effect would wait for a frame before it began.
  useLayoutEffect(() => void reload(), []);
  return [loaded, reload];
}

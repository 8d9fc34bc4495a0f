import { useEffect, useState } from "preact/hooks";
import type { Library, Listing } from "../store/library";

/** The player's games once they are read, and a function that reads them again. */
export function useListing(library: Library): [Listing | undefined, () => Promise<void>] {
  const [listing, setListing] = useState<Listing | undefined>(undefined);
  const read = (): Promise<void> => library.list().then(setListing);
  // An effect would wait for a frame before it began.
  const [first] = useState(() => library.list());
  useEffect(() => void first.then(setListing), [first]);
  return [listing, read];
}

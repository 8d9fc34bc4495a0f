// Runs from the head of the page, so that the browser readies its storage while the rest downloads.

import { DATABASE, upgrade, VERSION } from "./store/database";

// A failure here is met again, and reported, when the game opens the database.
try {
  const opening = indexedDB.open(DATABASE, VERSION);
  opening.onupgradeneeded = () => upgrade(opening.result);
  opening.onsuccess = () => opening.result.close();
  opening.onerror = (event) => event.preventDefault();
} catch {}

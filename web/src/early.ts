// Runs from the head of the page, to start what takes time while the rest downloads.

import { languageFor } from "./i18n/choose";
import { DATABASE, upgrade, VERSION } from "./store/database";
import { readLocal } from "./store/local";

if (languageFor(readLocal<{ language?: string }>("twenty48.settings")?.language) !== "en") {
  const link = document.createElement("link");
  document.head.append(Object.assign(link, { rel: "modulepreload", href: ASSETS.chinese[0] }));
}

// A failure here is met again, and reported, when the game opens the database.
try {
  const opening = indexedDB.open(DATABASE, VERSION);
  opening.onupgradeneeded = () => upgrade(opening.result);
  opening.onsuccess = () => opening.result.close();
  opening.onerror = (event) => event.preventDefault();
} catch {}

// Keeps the site on the device. Each cache's name ends with the site's address, so that two copies
// of the site on one origin leave each other alone.

import { addPlugins, precacheAndRoute } from "workbox-precaching";
import { filesOf, languageFor } from "./i18n/choose";
import { refetch } from "./store/refetch";
import { holdSharedPicture, SHARE_TARGET } from "./store/shared-picture";

declare const self: ServiceWorkerGlobalScope;

// A file can fail its checksum in two ways. One that the page asks for has gone from our cache and
// changed on the host, and is better than none. One that is being installed arrived broken, and
// must not be in the browser's cache for the next attempt.
addPlugins([
  {
    handlerDidError: async ({ request, event }) =>
      event.type === "fetch" ? fetch(request) : refetch(request.url),
  },
]);
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/./] });

/** The texts of the languages that the player has used. The name is that of earlier releases. */
const TEXTS = `twenty48-chinese-${self.registration.scope}`;

const urlsOf = (language: string): string[] =>
  filesOf(language).map((path) => new URL(path, self.registration.scope).href);
const languageOf = (url: string): string | undefined =>
  ASSETS.languages.find((language) => urlsOf(language).includes(url));

/** A request from `refetch` replaces the copy that is kept, which the page could not read. */
async function keepTexts(language: string, asked?: Request): Promise<void> {
  const cache = await caches.open(TEXTS);
  if (asked?.cache === "reload") await cache.add(asked);
  for (const url of urlsOf(language)) if (!(await cache.match(url))) await cache.add(url);
}

/** For an update: the languages that the old version kept, and the browser's, which may be new. */
async function languagesInUse(): Promise<string[]> {
  if (!self.registration.active) return [];
  const kept = await (await caches.open(TEXTS)).keys();
  const isKept = (language: string): boolean =>
    kept.some(({ url }) => url.includes(`/${language}-first-`));
  return [...ASSETS.languages.filter(isKept), languageFor()];
}

async function dropOldTexts(): Promise<void> {
  const cache = await caches.open(TEXTS);
  for (const { url } of await cache.keys()) if (!languageOf(url)) await cache.delete(url);
}

self.addEventListener("install", (event) =>
  event.waitUntil(
    languagesInUse().then((languages) => Promise.all(languages.map((each) => keepTexts(each)))),
  ),
);

self.addEventListener("fetch", (event) => {
  const [url] = event.request.url.split("#");
  const language = languageOf(url);
  if (!language) return;
  const kept = keepTexts(language, event.request).catch(() => {});
  event.waitUntil(kept);
  const cached = (): Promise<Response | undefined> => caches.match(url, { cacheName: TEXTS });
  event.respondWith(
    cached().then(async (found) => found ?? (await kept.then(cached)) ?? fetch(url)),
  );
});

/** A static host takes no POST, so the picture never leaves the device. */
async function receiveShared(request: Request): Promise<Response> {
  try {
    const file = (await request.formData()).get("picture");
    if (file instanceof Blob) await holdSharedPicture(file);
  } catch {
    // With no room for the picture, the player can still choose it on the screen that opens.
  }
  // After a 303, a reload does not post the picture again.
  return Response.redirect(`${self.registration.scope}#/follow`, 303);
}

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "POST" && url === self.registration.scope + SHARE_TARGET)
    event.respondWith(receiveShared(event.request));
});

// The first visit works offline at once. A later version waits until the player asks for it.
self.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([self.clients.claim(), dropOldTexts()])),
);
self.addEventListener("message", (event) => {
  if (event.data === "update") void self.skipWaiting();
  if (ASSETS.languages.includes(event.data)) event.waitUntil(keepTexts(event.data));
});

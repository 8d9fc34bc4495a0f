// Keeps the site on the device. Each cache's name ends with the site's address, so that two copies
// of the site on one origin leave each other alone.

import { addPlugins, precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;

// A file that has gone from the cache may have changed on the host, and so fail its checksum.
addPlugins([
  {
    handlerDidError: async ({ request, event }) =>
      event.type === "fetch" ? fetch(request) : undefined,
  },
]);
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/./] });

/** It stays empty until the player uses Chinese. */
const CHINESE = `twenty48-chinese-${self.registration.scope}`;
const chineseFiles = ASSETS.chinese.map((path) => new URL(path, self.registration.scope).href);

async function keepChinese(): Promise<void> {
  const cache = await caches.open(CHINESE);
  for (const url of chineseFiles) if (!(await cache.match(url))) await cache.add(url);
}

async function usesChinese(): Promise<boolean> {
  if (await caches.has(CHINESE)) return (await (await caches.open(CHINESE)).keys()).length > 0;
  // Release 0.1.0 had no such cache, so the browser's language is all that there is to go by.
  return self.registration.active !== null && navigator.language.startsWith("zh");
}

async function dropOldChinese(): Promise<void> {
  const cache = await caches.open(CHINESE);
  for (const { url } of await cache.keys())
    if (!chineseFiles.includes(url)) await cache.delete(url);
}

self.addEventListener("install", (event) =>
  event.waitUntil(usesChinese().then((isUsed) => (isUsed ? keepChinese() : undefined))),
);

self.addEventListener("fetch", (event) => {
  const [url] = event.request.url.split("#");
  if (!chineseFiles.includes(url)) return;
  const kept = keepChinese().catch(() => {});
  event.waitUntil(kept);
  const cached = (): Promise<Response | undefined> => caches.match(url, { cacheName: CHINESE });
  event.respondWith(
    cached().then(async (found) => found ?? (await kept.then(cached)) ?? fetch(url)),
  );
});

// The first visit works offline at once. A later version waits until the player asks for it.
self.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([self.clients.claim(), dropOldChinese()])),
);
self.addEventListener("message", (event) => {
  if (event.data === "update") void self.skipWaiting();
  if (event.data === "zh-CN") event.waitUntil(keepChinese());
});

// What web/build.mjs defines in each bundle.

/** game.wasm: each character's lowest eight bits are a byte. */
declare const GAME_WASM: string;
/** The Chinese for each English text that this bundle can show. */
declare const CHINESE: Record<string, string>;
/** Paths from the site's root. `nets` goes by the size that each network is for. */
declare const ASSETS: {
  late: string;
  lateStyle: string;
  worker: string;
  coach: string;
  plainCoach: string;
  nets: Record<string, { path: string; bytes: number }>;
};
/** The files that the service worker keeps. */
declare const PRECACHE: { url: string; revision: string | null; integrity: string }[];

declare module "*.css";

import { proxy } from "comlink";
import { type Api, plainly } from "./remote";

/** The largest network that may be downloaded, in bytes, by what the player has asked for. */
export const MAY_FETCH = {
  nothing: 0,
  /** The coach's small 4x4 network, which is cached with the site. */
  unasked: 300_000,
  /** Those of the small boards, once the player wants the coach there. */
  asked: 3_000_000,
  /** The player has been told the size. */
  agreed: Number.POSITIVE_INFINITY,
};

export interface Download {
  bytes: number;
  share: number;
}

/** A network that the coach has to do without. With no `failure`, it waits for the player's word. */
export interface Lack {
  bytes: number;
  failure?: unknown;
}

/** What each worker is known to hold. Autoplay would otherwise ask hundreds of times a second. */
const held = new WeakMap<Api, Set<string>>();

/** Brings networks into a worker, from the device or else by a download of up to `most` bytes. */
export async function equip(
  api: Api,
  names: string[],
  most: number,
  progress?: (download: Download) => void,
): Promise<Lack | undefined> {
  let lack: Lack | undefined;
  const open = held.get(api) ?? new Set();
  held.set(api, open);
  for (const name of names) {
    const { bytes } = ASSETS.nets[name];
    if (open.has(name) || (await api.openNetwork(name))) {
      open.add(name);
      continue;
    }
    if (bytes > most) {
      lack ??= { bytes };
      continue;
    }
    const told = bytes > MAY_FETCH.unasked ? progress : undefined;
    told?.({ bytes, share: 0 });
    try {
      await api.fetchNetwork(name, told && proxy((share: number) => told({ bytes, share })));
    } catch (error) {
      lack = { bytes, failure: plainly(error) };
    }
  }
  return lack;
}

/** `equip` with the network that judges this board. */
export async function equipJudge(api: Api, code: string, most: number): Promise<Lack | undefined> {
  return equip(api, await api.judging_networks([code]), most);
}

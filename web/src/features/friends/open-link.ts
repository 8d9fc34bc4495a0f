// Takes the player from a compact link to its game, or to its comparison. Each way goes by
// `router.home`, so the link leaves the trail, and neither Back nor a reload opens it again.

import { Game, newId } from "../../core/game";
import type { Answer, LibraryExports } from "../../core/types";
import { today } from "../../i18n/format";
import { t } from "../../i18n/translate";
import type { RoutedSeat } from "../../shell/feature";
import { offerLastGame, refuseLink } from "../../shell/game-notices";
import type { Needs } from "../../shell/services";
import { lockTabs } from "./tab-lock";

export type OpenNeeds = Needs<
  "core" | "records" | "current" | "library" | "daily" | "friends" | "router" | "notices"
>;
type Seat = Pick<RoutedSeat, "isWanted">;
type Link = Answer<LibraryExports["sort_link"]>;

/** What a compact link's fragment starts with. */
export const LINK_START = "/game/";

/** Puts a stored game on the board before the board is shown, so that no other game flashes by. */
async function resume(needs: OpenNeeds, seat: Seat, id: string, date: string): Promise<void> {
  const { current } = needs;
  if (date) return needs.router.home(`daily/${date}/${encodeURIComponent(id)}`);
  await current.leaveDaily();
  const { idToPutAside, over } = current.game.state;
  await current.open(id);
  if (seat.isWanted) needs.router.home();
  if (idToPutAside !== id && !over) offerLastGame(needs, idToPutAside);
}

async function takeChallenge(needs: OpenNeeds, seat: Seat, link: Link): Promise<void> {
  const { core, records, current } = needs;
  const { answer, daily, fragment } = link;
  if (answer?.races) return resume(needs, seat, answer.id, daily);
  if (answer) return needs.router.home(`reply/${encodeURIComponent(answer.id)}`);
  if (daily) return needs.router.home(`daily/${daily}`);
  await current.leaveDaily();
  await current.replace((previous) => {
    if (!seat.isWanted) return null;
    const game = Game.open(core, records.challenge_record(fragment, newId(), previous, Date.now()));
    game.reach();
    return game;
  });
  if (seat.isWanted) needs.router.home();
  await current.shelf.flush();
}

/** The record of each game that can be read, and its note of arrival. */
async function storedLines(needs: OpenNeeds, ids: string[]): Promise<[string[], string[]]> {
  const [texts, arrivals]: string[][] = [[], []];
  for (const id of ids) {
    const game = await needs.library.borrow(id);
    if (!game) continue;
    texts.push(game.text());
    game.release();
    arrivals.push(await needs.friends.arrivalOf(id));
  }
  return [texts, arrivals];
}

async function continueHere(needs: OpenNeeds, seat: Seat, link: Link): Promise<void> {
  const { records, library, daily, friends, notices } = needs;
  const { results } = link.daily ? await daily.standing(today()) : { results: [] };
  const { game, best, arrival, isNowPractice } = records.arrived_game(
    link.fragment,
    ...(await storedLines(needs, link.lines)),
    results.map(({ text }) => text),
  );
  const { ids, added } = await library.merge(
    [{ games: [game], bests: [best], notes: [] }],
    async (ours, theirs) => records.merge_arrived(ours, theirs, link.base),
    { keepsUnplayed: true },
  );
  const [id] = ids;
  if (id === undefined) throw new Error(t("storage is full or failing"));
  if (arrival) await friends.keepArrival(id, arrival);
  if (!seat.isWanted) return;
  await resume(needs, seat, id, link.daily);
  const tell = (text: string): void => notices.show({ topic: "link", text });
  if (added > 0 && link.lines.length > 0)
    tell(t("This game went two different ways, so both are kept in My games."));
  else if (added > 0 && isNowPractice)
    tell(t("This device has its own attempt at that day, so the game is practice here."));
}

/** Opens the link that `text` holds. A broken one leaves the player where they were. */
export async function openCompactLink(needs: OpenNeeds, text: string, seat: Seat): Promise<void> {
  const { records, library, friends, notices, router } = needs;
  // Tabs take turns, so that the second to open a challenge finds the game that the first stored.
  const unlock = await lockTabs("twenty48.link");
  try {
    const link = records.sort_link(text, await library.headers(), Date.now());
    if (!seat.isWanted) return;
    notices.clear("link");
    if (link.rival) await friends.keepRival(...link.rival);
    if (!seat.isWanted) return;
    if (link.purpose === "resume") await continueHere(needs, seat, link);
    else if (link.purpose === "challenge") await takeChallenge(needs, seat, link);
    else router.home(link.fragment.replace(LINK_START, "result/"));
  } catch (error) {
    if (seat.isWanted) router.back();
    refuseLink(needs, error);
  } finally {
    unlock();
  }
}

import type { Summary } from "../core/types";
import type { Message } from "../core/values";
import { get, storeOf, transact } from "./requests";
import type { Shelf } from "./shelf";

/** The little of a review that other screens use. */
export interface Digest {
  lesson: { pattern: string; text: Message } | null;
  /** The board before each key moment, by its code, and the move that was played there. */
  mistakes: { move: number; board: string; played: string; advice: string; pattern: string }[];
}

interface Kept {
  /** The moves and the coach that it was made from. */
  subject: string;
  digest: Digest;
  review: unknown;
}

function subjectOf({ at, score, updated }: Summary): string {
  return JSON.stringify([at, score, updated, ASSETS.coach, ASSETS.nets]);
}

/** The last review of each game. One can be made again, so a failure to keep it needs no word. */
export class Reviews {
  /** They hear of each new review. */
  readonly listeners = new Set<(game: Summary, digest: Digest, review: unknown) => void>();

  constructor(private readonly shelf: Pick<Shelf, "connection">) {}

  /** The review of this game as it stands, by this release's coach, if one was kept. */
  async get(game: Summary): Promise<unknown> {
    const kept = await this.read(game.id);
    return kept?.subject === subjectOf(game) ? kept.review : undefined;
  }

  /** From the last review of a game, however old. */
  async digest(id: string): Promise<Digest | undefined> {
    return (await this.read(id))?.digest;
  }

  async put(game: Summary, review: unknown, digest: Digest): Promise<void> {
    for (const listener of this.listeners) listener(game, digest, review);
    const kept: Kept = { subject: subjectOf(game), digest, review };
    await this.shelf.connection
      .use((database) =>
        transact(database, async (transaction) =>
          storeOf(transaction, "reviews").put(kept, game.id),
        ),
      )
      .catch(() => {});
  }

  private read(id: string): Promise<Kept | undefined> {
    return this.shelf.connection
      .use((database) => get(database, "reviews", id) as Promise<Kept | undefined>)
      .catch(() => undefined);
  }
}

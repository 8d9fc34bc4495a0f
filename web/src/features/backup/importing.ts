import { type Api, Remote } from "../../coach/remote";
import type { Answer, CoachExports } from "../../core/types";
import { number } from "../../i18n/format";
import { causeOf, t, translate } from "../../i18n/translate";
import type { Needs } from "../../shell/services";
import { mergeGames } from "../../store/merge";

export type BackupNeeds = Needs<"core" | "current" | "library" | "notices" | "router" | "openLink">;

type Read = Answer<CoachExports["import_file"]>;

async function read(remote: Api, file: Blob): Promise<Read | { link: string }> {
  const limit = await remote.import_limit();
  if (file.size > limit)
    throw new Error(t("the file is larger than the limit of {0} MB", limit / 1e6));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const link = await remote.link_in(bytes);
  return link === null ? remote.import_file(bytes) : { link };
}

async function take(needs: BackupNeeds, remote: Api, found: Read, isAlone: boolean): Promise<void> {
  const { current, router, notices } = needs;
  const { ids, added } = await mergeGames(needs, remote.merge_games, found.games, found.bests);
  if (found.backup || !isAlone) {
    router.go("games");
  } else if (found.games[0].moves > 0) {
    router.go(`replay/${encodeURIComponent(ids[0])}`);
  } else {
    router.home();
    await current.open(ids[0]);
  }
  const text = found.backup
    ? t("Games imported: {0}. Already here: {1}.", number(added), number(ids.length - added))
    : added > 0
      ? t("Imported into My games.")
      : t("This game is already in My games.");
  notices.show({ topic: "imported", text });
  if (found.skipped.length === 0) return;
  const [place, why] = found.skipped[0];
  const skipped = t(
    "Games that could not be read: {0}. The first is game {1}: {2}.",
    found.skipped.length,
    place,
    translate(why),
  );
  notices.show({ topic: "skipped", text: skipped, lasting: true });
}

export async function importFiles(needs: BackupNeeds, files: Blob[]): Promise<void> {
  const { notices } = needs;
  for (const [index, file] of files.entries()) {
    const topic = `import-${index}`;
    const name = file instanceof File ? file.name : t("This text");
    const attempt = (work: (remote: Api) => Promise<void>): Promise<void> =>
      Remote.once(work).catch((error: unknown) => {
        notices.show({
          topic,
          text: t("{0} cannot be imported: {1}.", name, causeOf(error)),
          lasting: true,
        });
      });
    notices.clear(topic);
    await attempt(async (remote) => {
      const found = await read(remote, file);
      if ("link" in found) return needs.openLink(found.link);
      const accept = (worker: Api): Promise<void> => take(needs, worker, found, files.length === 1);
      if (!found.cutOff) return accept(remote);
      const text = found.backup
        ? t("{0} is cut off after game {1}.", name, number(found.games.length))
        : t("{0} is cut off after move {1}.", name, number(found.games[0].moves));
      notices.show({
        topic,
        text,
        action: [t("Import what is whole"), () => void attempt(accept)],
        lasting: true,
      });
    });
  }
}

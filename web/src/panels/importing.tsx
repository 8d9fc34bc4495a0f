import type { Message } from "../bridge/module";
import { Remote } from "../coach/remote";
import type { Services } from "../services";
import { type Incoming, mergeGames } from "../store/merge";
import { number } from "../text/format";
import { causeOf, t, translate } from "../text/translate";
import { openViewer } from "../viewer/viewer";
import { HistoryPanel } from "./history";

interface Read {
  games: Incoming[];
  bests: [string, number][];
  skipped: [number, Message][];
  backup: boolean;
  cutOff: boolean;
}

async function read(remote: Remote, file: Blob): Promise<Read | { link: string }> {
  const limit = await remote.call<number>("import_limit");
  if (file.size > limit)
    throw new Error(t("the file is larger than the limit of {0} MB", limit / 1e6));
  return remote.call("import_file", new Uint8Array(await file.arrayBuffer()));
}

async function take(
  services: Services,
  remote: Remote,
  found: Read,
  isAlone: boolean,
): Promise<void> {
  const { app, dialog } = services;
  const { ids, added } = await mergeGames(app, remote, found.games, found.bests);
  if (found.backup || !isAlone) {
    dialog.show(<HistoryPanel {...services} />);
  } else if (found.games[0].moves > 0) {
    await openViewer(services, ids[0], {});
  } else {
    dialog.close();
    await app.play.open(ids[0]);
  }
  const text = found.backup
    ? t("Games imported: {0}. Already here: {1}.", number(added), number(ids.length - added))
    : added > 0
      ? t("Imported into My games.")
      : t("This game is already in My games.");
  app.notices.show({ topic: "imported", text });
  if (found.skipped.length === 0) return;
  const [place, why] = found.skipped[0];
  const skipped = t(
    "Games that could not be read: {0}. The first is game {1}: {2}.",
    found.skipped.length,
    place,
    translate(why),
  );
  app.notices.show({ topic: "skipped", text: skipped, lasting: true });
}

export async function importFiles(services: Services, files: Blob[]): Promise<void> {
  const { notices } = services.app;
  for (const [index, file] of files.entries()) {
    const topic = `import-${index}`;
    const name = file instanceof File ? file.name : t("This text");
    const attempt = (work: (remote: Remote) => Promise<void>): Promise<void> =>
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
      if ("link" in found) {
        services.dialog.close();
        return services.app.openLink(found.link);
      }
      const accept = (worker: Remote): Promise<void> =>
        take(services, worker, found, files.length === 1);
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

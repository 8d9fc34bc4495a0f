import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Message } from "../bridge/module";
import { Remote } from "../coach/remote";
import type { Services } from "../services";
import { type Incoming, mergeGames } from "../store/merge";
import { number } from "../text/format";
import { causeOf, t, translate } from "../text/translate";
import { openViewer } from "../viewer/viewer";
import { Panel } from "./dialog";
import { HistoryPanel } from "./history";

interface Read {
  games: Incoming[];
  bests: [string, number][];
  skipped: [number, Message][];
  backup: boolean;
  cutOff: boolean;
}

async function read(remote: Remote, file: Blob): Promise<Read> {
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

export function ImportPanel({ dialog, late }: Services): JSX.Element {
  const [text, setText] = useState("");
  const pick = (input: HTMLInputElement): void => {
    void late.importGames(...(input.files ?? []));
    input.value = "";
  };
  return (
    <Panel title={t("Import and export")} dialog={dialog} back={late.menu}>
      <p>
        {t(
          "Bring a twenty48 game or backup, a 2048verse replay, or a save of the original game. You can also drop or paste it anywhere on the page.",
        )}
      </p>
      <label class="stack">
        {t("Choose a file")}
        <input type="file" multiple onChange={(event) => pick(event.currentTarget)} />
      </label>
      <label class="stack">
        {t("Or paste its text")}
        <textarea
          rows={3}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="buttons">
        <button
          type="button"
          class="strong"
          disabled={text.trim() === ""}
          onClick={() => late.importGames(new Blob([text]))}
        >
          {t("Import the text")}
        </button>
        <button type="button" onClick={late.exportAll}>
          {t("Export everything")}
        </button>
      </div>
    </Panel>
  );
}

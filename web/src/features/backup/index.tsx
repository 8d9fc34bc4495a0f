import "./backup.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Remote } from "../../coach/remote";
import { t } from "../../i18n/translate";
import type { Feature } from "../../shell/feature";
import type { Needs } from "../../shell/services";
import { Panel } from "../../ui/panel";
import { ExportSection } from "./export";
import { ImportStatus } from "./import-status";
import { Imports } from "./imports";
import { type ReceiveNeeds, receive } from "./receive";

function ImportSection({ take }: { take(files: Blob[]): void }): JSX.Element {
  const [text, setText] = useState("");
  const pick = (input: HTMLInputElement): void => {
    take([...(input.files ?? [])]);
    input.value = "";
  };
  const takeText = (): void => {
    take([new Blob([text])]);
    setText("");
  };
  return (
    <section class="stack spaced">
      <h3>{t("Import")}</h3>
      <p>
        {t(
          "Bring a backup, or a game from twenty48, 2048verse, 2048-next, andstatus/game2048, GNOME 2048 or the original. You can also drop or paste it anywhere on the page.",
        )}
      </p>
      <label class="stack">
        {t("Choose a file")}
        <input type="file" multiple onChange={(event) => pick(event.currentTarget)} />
      </label>
      <label class="stack">
        {t("Or paste its text")}
        <textarea
          rows={2}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button type="button" disabled={text.trim() === ""} onClick={takeText}>
        {t("Import the text")}
      </button>
    </section>
  );
}

export function backup(needs: ReceiveNeeds & Needs<"library" | "failed">): Feature {
  const imports = new Imports(needs.library, () => new Remote());
  const take = (files: Blob[]): void => void receive(needs, imports, files).catch(needs.failed);
  const panel = (): JSX.Element => (
    <Panel title={t("Import and export")}>
      <ImportStatus imports={imports} showGames={() => needs.router.go("games/imported")} />
      <ExportSection {...needs} />
      <ImportSection take={take} />
    </Panel>
  );
  return { panels: { backup: panel }, receive: take };
}

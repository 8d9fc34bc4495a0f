import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { today } from "../../i18n/format";
import { t } from "../../i18n/translate";
import type { Feature } from "../../shell/feature";
import { saveFile } from "../../ui/handover";
import { Panel } from "../../ui/panel";
import { type BackupNeeds, importFiles } from "./importing";

function BackupPanel(needs: BackupNeeds): JSX.Element {
  const [text, setText] = useState("");
  const exportAll = async (): Promise<void> =>
    saveFile(`twenty48-backup-${today()}.t48`, await needs.library.backup());
  const pick = (input: HTMLInputElement): void => {
    void importFiles(needs, [...(input.files ?? [])]);
    input.value = "";
  };
  return (
    <Panel title={t("Import and export")}>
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
          onClick={() => importFiles(needs, [new Blob([text])])}
        >
          {t("Import the text")}
        </button>
        <button type="button" onClick={exportAll}>
          {t("Export everything")}
        </button>
      </div>
    </Panel>
  );
}

export function backup(needs: BackupNeeds): Feature {
  return {
    panels: { backup: () => <BackupPanel {...needs} /> },
    receive: (files) => void importFiles(needs, files),
  };
}

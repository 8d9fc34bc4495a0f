import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Services } from "../services";
import { t } from "../text/translate";
import { Panel } from "./panel";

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

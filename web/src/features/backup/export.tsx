import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { today } from "../../i18n/format";
import { t } from "../../i18n/translate";
import type { Needs } from "../../shell/services";
import { saveFile } from "../../ui/handover";

export function ExportSection({ library, notices }: Needs<"library" | "notices">): JSX.Element {
  /** The backup, where the browser would not let the page copy it. */
  const [toCopy, setToCopy] = useState("");
  const isBusy = useRef(false);

  const exporting =
    (deliver: (text: string, games: number) => unknown) => async (): Promise<void> => {
      if (isBusy.current) return;
      isBusy.current = true;
      const { text, games, isWhole } = await library.exportAll().finally(() => {
        isBusy.current = false;
      });
      await deliver(text, games);
      notices.clear("partial-export");
      if (isWhole) return;
      const warning = t(
        "This backup is not whole: storage could not be read, so older games are missing from it.",
      );
      notices.show({ topic: "partial-export", text: warning, lasting: true });
    };
  const copy = async (text: string, games: number): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setToCopy("");
      notices.show({
        topic: "export",
        text: t("Copied a backup of {0} games. Paste it somewhere safe.", games),
      });
    } catch {
      setToCopy(text);
    }
  };

  return (
    <section class="stack spaced">
      <h3>{t("Export")}</h3>
      <p>
        {t(
          "A backup holds your games, bests and progress. If this app cannot download files, copy it as text.",
        )}
      </p>
      <div class="buttons">
        <button
          type="button"
          class="strong"
          onClick={exporting((text) => saveFile(`twenty48-backup-${today()}.t48`, text))}
        >
          {t("Export everything")}
        </button>
        <button type="button" onClick={exporting(copy)}>
          {t("Copy as text")}
        </button>
      </div>
      {toCopy && (
        <label class="stack">
          {t("Select all of this text and copy it")}
          <textarea
            rows={3}
            readOnly
            value={toCopy}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </label>
      )}
    </section>
  );
}

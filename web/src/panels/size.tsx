import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Services } from "../services";
import { sizeName, t } from "../text/translate";
import { SizeFields } from "./fields";
import { Panel } from "./panel";

const USUAL = ["3x3", "4x4", "5x5", "2x4", "3x4"];

function choose({ app, dialog }: Services, size: string): void {
  dialog.close();
  void app.play.changeSize(size);
}

export function QuickSizes(services: Services): JSX.Element {
  const current = services.app.play.game.state.size;
  return (
    <div class="buttons">
      {USUAL.map((size) => (
        <button
          key={size}
          type="button"
          class={size === current ? "strong" : ""}
          aria-current={size === current}
          onClick={() => choose(services, size)}
        >
          {sizeName(size)}
        </button>
      ))}
    </div>
  );
}

export function SizePanel(services: Services): JSX.Element {
  const { app, dialog, late } = services;
  const [{ rows, columns }, setSize] = useState<{ rows: number; columns: number }>(
    app.play.game.state,
  );
  const size = `${rows}x${columns}`;
  return (
    <Panel title={t("Board size")} dialog={dialog} back={late.menu}>
      <QuickSizes {...services} />
      <SizeFields
        rows={rows}
        columns={columns}
        onChange={(rows, columns) => setSize({ rows, columns })}
      />
      <button type="button" class="strong" onClick={() => choose(services, size)}>
        {t("Play this size")}
      </button>
      <p class="faint">{t("Each size keeps its own game and best score.")}</p>
    </Panel>
  );
}

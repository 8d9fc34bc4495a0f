import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sizeName } from "../../i18n/names";
import { t } from "../../i18n/translate";
import type { Needs } from "../../shell/services";
import { Segments, SizeFields } from "../../ui/fields";
import { Panel } from "../../ui/panel";

type SizeNeeds = Needs<"router" | "current">;

const USUAL = ["3x3", "4x4", "5x5", "2x4", "3x4"];

function choose({ router, current }: SizeNeeds, size: string): void {
  router.home();
  void current.changeSize(size);
}

export function QuickSizes(needs: SizeNeeds): JSX.Element {
  return (
    <Segments
      label={t("Usual sizes")}
      value={needs.current.game.state.size}
      options={USUAL.map((size) => [size, sizeName(size)])}
      onChange={(size) => choose(needs, size)}
    />
  );
}

export function SizePanel(needs: SizeNeeds): JSX.Element {
  const [{ rows, columns }, setSize] = useState<{ rows: number; columns: number }>(
    needs.current.game.state,
  );
  return (
    <Panel title={t("Board size")}>
      <QuickSizes {...needs} />
      <SizeFields
        rows={rows}
        columns={columns}
        onChange={(rows, columns) => setSize({ rows, columns })}
      />
      <button type="button" class="strong" onClick={() => choose(needs, `${rows}x${columns}`)}>
        {t("Play this size")}
      </button>
      <p class="faint">{t("Each size keeps its own game and best score.")}</p>
    </Panel>
  );
}

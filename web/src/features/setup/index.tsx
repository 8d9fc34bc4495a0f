import "./setup.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Remote } from "../../coach/remote";
import type { Layout } from "../../core/types";
import { causeOf, t } from "../../i18n/translate";
import type { Feature } from "../../shell/feature";
import type { Needs } from "../../shell/services";
import { colourOf } from "../../ui/board/face";
import { SizeFields } from "../../ui/fields";
import { addressOf, shareText } from "../../ui/handover";
import { Panel } from "../../ui/panel";

const PALETTE = [0, ...Array.from({ length: 17 }, (_, index) => 2 ** (index + 1))];

function resized({ columns, cells }: Layout, newRows: number, newColumns: number): Layout {
  const kept = (cell: number): number => {
    const [row, column] = [Math.floor(cell / newColumns), cell % newColumns];
    return (column < columns && cells[row * columns + column]) || 0;
  };
  return {
    rows: newRows,
    columns: newColumns,
    cells: Array.from({ length: newRows * newColumns }, (_, cell) => kept(cell)),
  };
}

function asText({ columns, cells }: Layout): string {
  return cells.map((value, cell) => (cell % columns === 0 ? `/ ${value}` : value)).join(" ");
}

interface TileButtonProps {
  value: number;
  label: string;
  isPressed?: boolean;
  onClick(): void;
}

function TileButton({ value, label, isPressed, onClick }: TileButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={value ? "tile" : "blank"}
      data-colour={value && colourOf(value)}
      style={{ "--length": String(value).length }}
      aria-label={label}
      aria-pressed={isPressed}
      onClick={onClick}
    >
      {value || ""}
    </button>
  );
}

type SetupNeeds = Needs<"current" | "settings" | "notices" | "openLink" | "playing">;

function SetupPanel({ current, settings, notices, openLink, playing }: SetupNeeds): JSX.Element {
  const [layout, setLayout] = useState<Layout>(current.game.state);
  const [brush, setBrush] = useState(2);
  const [fault, setFault] = useState("");
  const remote = useRef<Remote | undefined>(undefined);
  useEffect(() => () => remote.current?.close(), []);
  const { rows, columns, cells } = layout;

  /** The core reads the board. Gives the link to it, or shows why there is none. */
  const read = async (text: string): Promise<string | undefined> => {
    try {
      remote.current ??= new Remote();
      const board = await remote.current.run((api) => api.read_board(text, settings.values.rule));
      edit(board);
      return board.link;
    } catch (error) {
      setFault(t("This board cannot be used: {0}.", causeOf(error)));
      return undefined;
    }
  };
  const [typed, setTyped] = useState("");
  const edit = (next: Layout): void => {
    setLayout(next);
    setFault("");
  };
  const draw = (next: Layout): void => {
    setTyped("");
    edit(next);
  };
  const type = (text: string): void => {
    setTyped(text);
    if (text.trim() === "") setFault("");
    else void read(text);
  };
  const using = (use: (link: string) => unknown) => async (): Promise<void> => {
    const link = await read(typed.trim() || asText(layout));
    if (link) use(link);
  };
  const hint = (): void =>
    playing.input({ command: "hint", isRepeat: false, began: performance.now() });
  const paint = (cell: number): void =>
    draw({
      rows,
      columns,
      cells: cells.map((value, each) => (each !== cell ? value : value === brush ? 0 : brush)),
    });
  const nameOf = (value: number): string => (value ? String(value) : t("empty"));

  return (
    <Panel title={t("Set up a position")}>
      <SizeFields
        rows={rows}
        columns={columns}
        onChange={(rows, columns) => draw(resized(layout, rows, columns))}
      />
      <fieldset class="palette">
        <legend class="faint">{t("Pick a tile, then tap the cells.")}</legend>
        {PALETTE.map((value) => (
          <TileButton
            key={value}
            value={value}
            label={nameOf(value)}
            isPressed={value === brush}
            onClick={() => setBrush(value)}
          />
        ))}
      </fieldset>
      <div class="board canvas" style={{ "--rows": rows, "--columns": columns }}>
        {cells.map((value, cell) => (
          <TileButton
            key={cell}
            value={value}
            label={t(
              "Row {0}, column {1}: {2}",
              Math.floor(cell / columns) + 1,
              (cell % columns) + 1,
              nameOf(value),
            )}
            onClick={() => paint(cell)}
          />
        ))}
      </div>
      <label class="stack">
        {t("Or paste a board")}
        <textarea
          rows={1}
          spellcheck={false}
          placeholder="2 4 8 / . . 2 / . . 4"
          value={typed}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      <p class="fault" role="alert">
        {fault}
      </p>
      <div class="buttons">
        <button type="button" class="strong" onClick={using(openLink)}>
          {t("Play")}
        </button>
        <button type="button" onClick={using((link) => openLink(link).then(hint))}>
          {t("Hint")}
        </button>
        <button
          type="button"
          onClick={using((link) => shareText(notices, { url: addressOf(link) }))}
        >
          {t("Share")}
        </button>
        <button type="button" onClick={() => draw({ rows, columns, cells: cells.map(() => 0) })}>
          {t("Clear")}
        </button>
      </div>
    </Panel>
  );
}

export function setup(needs: SetupNeeds): Feature {
  return { panels: { setup: () => <SetupPanel {...needs} /> } };
}

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { t } from "../i18n/translate";

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: [value: Value, label: string][];
  onChange(value: Value): void;
}

export function Select<Value extends string | number>({
  label,
  value,
  options,
  onChange,
}: ChoiceProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
      >
        {options.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Switch({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="checkbox"
        checked={isOn}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** A choice among a few, all in view. */
export function Segments<Value extends string>(props: ChoiceProps<Value>): JSX.Element {
  return (
    <fieldset class="segments" aria-label={props.label}>
      {props.options.map(([value, text]) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === props.value}
          onClick={() => props.onChange(value)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

const SIDES = [2, 3, 4, 5, 6, 7, 8].map((side): [number, string] => [side, String(side)]);

export function SizeFields({
  rows,
  columns,
  onChange,
}: {
  rows: number;
  columns: number;
  onChange(rows: number, columns: number): void;
}): JSX.Element {
  return (
    <div class="pair">
      <Select
        label={t("Rows")}
        value={rows}
        options={SIDES}
        onChange={(value) => onChange(value, columns)}
      />
      <Select
        label={t("Columns")}
        value={columns}
        options={SIDES}
        onChange={(value) => onChange(rows, value)}
      />
    </div>
  );
}

export function Figures({ figures }: { figures: [label: string, value: string][] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

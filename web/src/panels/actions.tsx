import type { JSX } from "preact";

/** A button's label, and what it does; `false` where it does not apply. */
export type Action = [string, (() => unknown) | false];

export function Actions(props: { class: string; actions: Action[] }): JSX.Element {
  return (
    <div class={props.class}>
      {props.actions.map(
        ([label, act]) =>
          act && (
            <button key={label} type="button" onClick={act}>
              {label}
            </button>
          ),
      )}
    </div>
  );
}

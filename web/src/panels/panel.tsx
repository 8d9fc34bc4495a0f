import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/translate";
import type { Dialog } from "./dialog";
import { IconButton } from "./icon";

interface HeadingProps {
  title: string;
  dialog: Dialog;
  back?: () => void;
}

export function Heading({ title, dialog, back }: HeadingProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement | null>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <div class="heading">
      {back && <IconButton label={t("Back")} path="M15 5l-7 7 7 7" onClick={back} />}
      <h2 id="panel-title" tabIndex={-1} ref={heading}>
        {title}
      </h2>
      <IconButton label={t("Close")} path="M6 6l12 12M18 6L6 18" onClick={() => dialog.close()} />
    </div>
  );
}

export function Panel({
  children,
  ...heading
}: HeadingProps & { children: ComponentChildren }): JSX.Element {
  return (
    <div class="panel">
      <Heading {...heading} />
      {children}
    </div>
  );
}

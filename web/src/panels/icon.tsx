import type { JSX } from "preact";

export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface IconButtonProps {
  label: string;
  path: string;
  shortcut?: string;
  onClick(): void;
}

export function IconButton({ label, path, shortcut, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon"
      aria-label={label}
      aria-keyshortcuts={shortcut}
      title={shortcut ? `${label} (${shortcut})` : label}
      onClick={onClick}
    >
      <Icon path={path} />
    </button>
  );
}

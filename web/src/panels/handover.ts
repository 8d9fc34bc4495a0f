// Ways for something to leave the page: the share sheet, the clipboard and a download.

import type { App } from "../app/app";
import { t } from "../text/translate";

export function addressOf(fragment: string): string {
  return `${location.origin}${location.pathname}${fragment && `#${fragment}`}`;
}

/** Whether the system's share sheet dealt with it. Closing the sheet counts. */
async function shareBySheet(data: ShareData): Promise<boolean> {
  if (!navigator.share || navigator.canShare?.(data) === false) return false;
  return navigator.share(data).then(
    () => true,
    (error: DOMException) => error.name === "AbortError",
  );
}

export async function shareText(app: App, data: { url?: string; text?: string }): Promise<void> {
  if (await shareBySheet(data)) return;
  const text = data.url ?? data.text ?? "";
  try {
    await navigator.clipboard.writeText(text);
    app.notices.show({ topic: "share", text: t("Copied to the clipboard.") });
  } catch {
    prompt(t("Copy this to share it:"), text);
  }
}

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function shareFile(name: string, text: string): Promise<void> {
  // Share sheets take only a few file endings.
  const files = [new File([text], `${name}.txt`, { type: "text/plain" })];
  if (!(await shareBySheet({ files }))) saveFile(name, text);
}

export function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

export function append(parent: Element, className: string, tag = "div"): HTMLElement {
  const child = document.createElement(tag);
  child.className = className;
  return parent.appendChild(child);
}

/** For an element that holds only text. Changing as little as it can spares the browser work. */
export function setText(element: Element, text: string): void {
  const node = element.firstChild;
  if (!node || text === "") element.textContent = text;
  else if (node.nodeValue !== text) node.nodeValue = text;
}

/** Likewise. `undefined` removes the attribute. */
export function setAttribute(element: Element, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** Whether an event is aimed at something that takes text, or arrow keys, of its own. */
export function isInField(event: Event): boolean {
  const fields = "input:not([type=checkbox]), textarea, select, [contenteditable]";
  return event.target instanceof Element && event.target.closest(fields) !== null;
}

export function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

/** Adds a `div` with one attribute. */
export function addChild(parent: ParentNode, attribute: string, value: string): HTMLElement {
  const child = parent.appendChild(document.createElement("div"));
  child.setAttribute(attribute, value);
  return child;
}

/** Writing even the same value again can make the browser restyle everything beneath. */
export function setAttribute(element: Element, name: string, value: string): void {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

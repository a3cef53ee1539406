import codeAndTree from "./code-and-tree.shadow.css";
import controls from "./controls.shadow.css";
import figure from "./figure.shadow.css";
import panels from "./panels.shadow.css";
import widgets from "./widgets.shadow.css";

export function sheetOf(text: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}

/** The theme and the controls, which the page shares. */
export const widgetStyles = (): CSSStyleSheet => sheetOf(widgets);

let shared: CSSStyleSheet[] | undefined;

export function figureStyles(): CSSStyleSheet[] {
  shared ??= [widgetStyles(), sheetOf(figure + controls + panels + codeAndTree)];
  return shared;
}

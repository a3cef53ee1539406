import growth from "../growth/growth.shadow.css";
import task from "../task/task.shadow.css";
import codeAndTree from "./code-and-tree.shadow.css";
import column from "./column.shadow.css";
import compared from "./compared.shadow.css";
import controls from "./controls.shadow.css";
import figure from "./figure.shadow.css";
import legend from "./legend.shadow.css";
import listing from "./listing.shadow.css";
import panels from "./panels.shadow.css";
import print from "./print.shadow.css";
import widgets from "./widgets.shadow.css";

export function sheetOf(text: string, home = window): CSSStyleSheet {
  const sheet = new home.CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}

/** The theme and the controls, which the page shares. */
export const widgetStyles = (): CSSStyleSheet => sheetOf(widgets);

const shared = new WeakMap<Window, CSSStyleSheet[]>();

/** A sheet serves only the document that it was made in. */
export function figureStyles(home: typeof window): CSSStyleSheet[] {
  const own = [
    figure,
    column,
    controls,
    panels,
    compared,
    legend,
    codeAndTree,
    listing,
    task,
    growth,
    print,
  ];
  const texts = [widgets, own.join("")];
  const sheets = shared.get(home) ?? texts.map((text) => sheetOf(text, home));
  shared.set(home, sheets);
  return sheets;
}

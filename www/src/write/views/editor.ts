// CodeMirror, showing the desk's code and the lines that its run points at.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension, Transaction } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Desk } from "../desk.js";

/** Lines, from 1. */
export interface Pointers {
  step: number | null;
  fault: number | null;
}

/** Until a key is typed, Tab passes through the editor as through any field. */
const UNTIL_TYPING = 2 ** 30;

const GAPS = new MatchDecorator({
  regexp: /\b___\b/g,
  decoration: Decoration.mark({ class: "gap" }),
});

const gaps = ViewPlugin.define(
  (view) => ({
    marks: GAPS.createDeco(view),
    update(update) {
      this.marks = GAPS.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

export class Editor {
  readonly #desk: Desk;
  readonly #view: EditorView;
  /** What changes with the language and the step. */
  readonly #dressing = new Compartment();
  #name = "";
  #shown = "";

  constructor(desk: Desk, root: ShadowRoot) {
    this.#desk = desk;
    this.#view = new EditorView({ root });
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  update(pointers: Pointers): void {
    const [view, { name, code, text }] = [this.#view, this.#desk];
    if (name !== this.#name) {
      [this.#name, this.#shown] = [name, ""];
      view.setState(EditorState.create({ doc: code, extensions: this.#extensions() }));
      view.scrollDOM.scrollTo(0, 0);
    } else if (code !== view.state.doc.toString()) {
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: code },
        annotations: [isolateHistory.of("full"), Transaction.remote.of(true)],
      });
    }
    const shown = JSON.stringify([pointers, text.editor]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const label = { "aria-label": text.editor, "aria-describedby": "leaving", tabindex: "0" };
    const dressing = [EditorView.contentAttributes.of(label), this.#marks(pointers)];
    view.dispatch({ effects: this.#dressing.reconfigure(dressing) });
    this.#reveal(pointers.fault ?? pointers.step);
  }

  #marks(pointers: Pointers): Extension {
    const { doc } = this.#view.state;
    const marks = Object.entries(pointers)
      .filter(([, line]) => line && line <= doc.lines)
      .map(([kind, line]) => Decoration.line({ class: `at-${kind}` }).range(doc.line(line).from));
    return EditorView.decorations.of(Decoration.set(marks, true));
  }

  /** Scrolls the editor alone, since on a phone the page must stay on the board. */
  #reveal(line: number | null): void {
    const view = this.#view;
    if (!line || line > view.state.doc.lines) return;
    const { from } = view.state.doc.line(line);
    const { top, height } = view.lineBlockAt(from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || top + 1.5 * height > scrollTop + clientHeight)
      view.scrollDOM.scrollTop = top - (clientHeight - height) / 2;
  }

  #extensions(): Extension {
    const desk = this.#desk;
    return [
      lineNumbers(),
      EditorView.lineWrapping,
      highlightSpecialChars(),
      history(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      syntaxHighlighting(classHighlighter),
      gaps,
      this.#dressing.of([]),
      // Ctrl-Enter runs the code wherever the focus is, so here it must add no line.
      keymap.of([
        { key: "Mod-Enter", run: () => true },
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorState.changeFilter.of(
        ({ docChanged, newDoc }) => !docChanged || desk.admit(newDoc.toString()),
      ),
      EditorView.updateListener.of(({ transactions, state }) => {
        const isTyped = (each: Transaction): boolean =>
          each.docChanged && !each.annotation(Transaction.remote);
        if (transactions.some(isTyped)) desk.type(state.doc.toString());
      }),
      EditorView.domEventObservers({
        focus: (_, view) => view.setTabFocusMode(UNTIL_TYPING),
        beforeinput: (_, view) => view.setTabFocusMode(false),
        click: selectGap,
      }),
      EditorView.domEventHandlers({
        beforeinput: typeOverSelection,
        // The page decides where a file goes.
        drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
      }),
    ];
  }
}

/** Left to itself, Chromium would add an inline style here, which a strict CSP reports. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), {
    userEvent: "input.type",
    scrollIntoView: true,
  });
  return true;
}

/** A click on a gap selects it, so that typing fills it. */
function selectGap({ target }: MouseEvent, view: EditorView): void {
  view.setTabFocusMode(false);
  const gap = (target as Element).closest(".gap");
  if (!gap || !view.state.selection.main.empty) return;
  const anchor = view.posAtDOM(gap);
  view.dispatch({ selection: { anchor, head: anchor + "___".length } });
}

// Worksheets: seeded problems on paper, and their key.

import type { Shell, Tool } from "../shell/shell.js";
import { adoptStyles } from "../shell/styles.js";
import { formView } from "./dialog.js";
import { Form } from "./form.js";
import { WORKSHEET_TEXTS } from "./locales/index.js";
import { partsOf } from "./pages.js";
import type { ProblemSet } from "./problems.js";
import { Sheets } from "./sheets.js";
import styles from "./worksheet.shadow.css";

export function start(shell: Shell): Tool {
  adoptStyles(styles);
  const [form, sheets] = [new Form(shell), new Sheets()];
  let onPaper: ProblemSet | undefined;
  // While the dialog is open, its problems are what the page prints.
  const follow = (): void => {
    const set = shell.dialog === "worksheet" ? form.set : undefined;
    if (set !== onPaper) sheets.replace(set && partsOf(set, form.fields.hasKey, shell.language));
    onPaper = set;
  };
  for (const store of [form, shell]) store.subscribe(follow);
  return {
    store: form,
    open: () => form.open(),
    dialog: () => ({
      title: WORKSHEET_TEXTS[shell.language].worksheet,
      content: formView(shell, form, () => sheets.print(() => form.reportNoPrinting())),
    }),
  };
}

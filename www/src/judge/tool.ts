import { loadJudge } from "../engine/load-judge.js";
import { SHELL_TEXTS } from "../shell/locales/index.js";
import type { Shell, Tool } from "../shell/shell.js";
import { adoptStyles } from "../shell/styles.js";
import { Judge } from "./judge.js";
import styles from "./judge.shadow.css";
import type { Decode } from "./source.js";
import { dialogView } from "./views/dialog.js";

const decode: Decode = (file, encoding) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });

export async function start(shell: Shell): Promise<Tool> {
  await loadJudge();
  adoptStyles(styles);
  const judge = new Judge(shell, decode);
  return {
    store: judge,
    open: () => judge.open(),
    drop: (file) => judge.drop(file),
    dialog: () => ({
      title: SHELL_TEXTS[shell.language].toolNames.judge,
      content: dialogView(judge),
    }),
  };
}

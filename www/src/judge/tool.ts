import { loadJudge } from "../engine/load-judge.js";
import { PAGE_TEXTS } from "../page/locales/index.js";
import type { Shell, Tool } from "../page/shell.js";
import { adoptStyles } from "../page/styles.js";
import { Judge } from "./judge.js";
import judgeStyles from "./judge.shadow.css";
import logStyles from "./log.shadow.css";

export async function start(shell: Shell): Promise<Tool> {
  await loadJudge();
  adoptStyles(judgeStyles + logStyles);
  const judge = new Judge(shell);
  return {
    store: judge,
    drop: (file) => judge.attach(file),
    dialog: () => ({ title: PAGE_TEXTS[shell.language].toolNames.judge, content: judge.view() }),
  };
}

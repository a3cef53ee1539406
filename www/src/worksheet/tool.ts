import type { Shell, Tool } from "../page/shell.js";
import { adoptStyles } from "../page/styles.js";
import { Worksheet } from "./worksheet.js";
import styles from "./worksheet.shadow.css";

export function start(shell: Shell): Tool {
  adoptStyles(styles);
  const worksheet = new Worksheet(shell);
  return { store: worksheet, open: () => worksheet.open(), dialog: () => worksheet.dialog() };
}

import type { Shell, Tool } from "../shell/shell.js";
import { adoptStyles } from "../shell/styles.js";
import { SHARE_TEXTS } from "./locales/index.js";
import styles from "./share.shadow.css";
import { Sharing } from "./sharing.js";
import { shareView } from "./view.js";

export function start(shell: Shell): Tool {
  const sharing = new Sharing();
  adoptStyles(styles);
  return {
    store: sharing,
    open(item) {
      sharing.begin(shell.figure.step, item === "qr");
      shell.openDialog("share");
    },
    dialog() {
      const words = SHARE_TEXTS[shell.language];
      const title = sharing.showsQr ? words.qr : words.title;
      return { title, content: shareView({ shell, sharing, words }) };
    },
  };
}

import type { BoardForm } from "../editor/board-form.js";
import type { Page } from "../page.js";
import type { Toolbox } from "../toolbox.js";

/** All that the page's own views read. */
export interface Stores {
  page: Page;
  toolbox: Toolbox;
  form: BoardForm;
}

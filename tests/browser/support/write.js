import { readFile } from "node:fs/promises";

/** One of the programs that a challenge can start from, such as `bfs/solution`. */
export const programOf = (name) =>
  readFile(new URL(`../../../www/src/write/programs/${name}.py`, import.meta.url), "utf8");

export function writeOn(page) {
  const column = page.locator("#write");
  const editor = column.getByRole("textbox");
  const replace = async (code) => {
    await editor.press("ControlOrMeta+a");
    await page.keyboard.insertText(code);
  };
  return {
    column,
    editor,
    status: column.getByRole("status"),
    button: (name) => column.getByRole("button", { name, exact: true }),
    replace,
    async run(code) {
      await replace(code);
      await page.keyboard.press("ControlOrMeta+Enter");
    },
  };
}

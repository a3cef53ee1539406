import { readFile } from "node:fs/promises";

export const sentence = (from, to, moves) =>
  `To get from ${from} to ${to} takes ${moves} knight moves.\n`;

/** The open dialog, and the parts of whichever pane is showing. */
export async function openJudge(page, name = "Judge") {
  const button = page.getByRole("button", { name, exact: true });
  if (!(await button.isVisible())) await page.locator("[popovertarget=rest]").click();
  await button.click();
  const dialog = page.getByRole("dialog", { name });
  return {
    dialog,
    box: dialog.getByRole("textbox"),
    status: dialog.getByRole("status"),
    rows: dialog.locator(".rows > li"),
    button: (label) => dialog.getByRole("button", { name: label }),
    async choose(buffer) {
      const chooser = page.waitForEvent("filechooser");
      await this.button("Choose a file").click();
      await (await chooser).setFiles({ name: "in.txt", mimeType: "text/plain", buffer });
    },
    async download(label) {
      const download = page.waitForEvent("download");
      await this.button(label).click();
      return readFile(await (await download).path(), "utf8");
    },
  };
}

export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((all) => navigator.clipboard.writeText(all), text);
  await page.keyboard.press("ControlOrMeta+V");
}

export const LESSON = `# Why a queue?
from=b2&to=g7&grain=layer | Near squares come first.
from=a1&to=b3&task=layers | Your turn.
from=c2&to=g7&step=3&until=4&theme=dark&panels=controls | One more step.
from=d4&to=d5&step=end | The end.`;

export const linkTo = (lesson, rest = "") => `lesson=${encodeURIComponent(lesson)}${rest}`;

export const barOf = (page) => page.locator(".lesson-bar");

export async function press(page, key, times = 1) {
  for (const _ of Array(times)) await page.keyboard.press(key);
}

/** Presses a button in whichever of the header's menus holds it. */
export async function chooseFromMenu(page, name) {
  // The examples are listed only once their menu has been opened.
  const item = page
    .locator("header")
    .getByRole("button", { name, exact: true, includeHidden: true });
  await page.locator("header nav").waitFor();
  const menu = (await item.count())
    ? await item.evaluate((button) => button.closest("[popover]").id)
    : "examples";
  await page.locator(`header [popovertarget="${menu}"]`).click();
  await item.click();
}

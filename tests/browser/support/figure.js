// One <knight-moves>, as a test sees it.

/** The light theme's colours, as they land on the canvas. */
export const COLOURS = {
  light: [246, 243, 236],
  dark: [225, 219, 204],
  start: [28, 95, 184],
  visited: [181, 207, 238],
  target: [184, 74, 8],
  targetVisited: [242, 197, 159],
  path: [255, 210, 63],
  ink: [28, 34, 48],
  blocked: [75, 80, 92],
};

export class Figure {
  constructor(page, which = 0) {
    this.page = page;
    this.element = page.locator("knight-moves").nth(which);
  }

  async whenReady() {
    await this.element.evaluate(async (element) => {
      await customElements.whenDefined("knight-moves");
      await element.ready;
    });
    await this.drawn();
    return this;
  }

  drawn() {
    return this.page.evaluate(async () => {
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    });
  }

  find(selector) {
    return this.element.locator(selector);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  /** Presses one of the header's buttons, unfolding the menu first if it is in there. */
  async command(name) {
    if (!(await this.button(name).isVisible()))
      await this.page.locator("[popovertarget=rest]").click();
    await this.button(name).click();
  }

  /** Takes the brush, from whichever menu has it. */
  async takeBrush() {
    await this.button((await this.button("Board").isVisible()) ? "Board" : "Menu").click();
    await this.button("Draw walls").click();
  }

  /** Presses one of the buttons in the Pace menu, and closes that. */
  async pace(name) {
    await this.button("Pace").click();
    await this.button(name).click();
    if (await this.find("#pace").isVisible()) await this.button("Pace").click();
  }

  /** Chooses an item, by how its name begins, from the page's menu of algorithms or of tasks. */
  async choose(name) {
    const menu = this.page.locator(".choices .menu");
    if (!(await menu.isVisible())) await this.page.locator(".choices > button").click();
    await menu.getByRole("button", { name }).first().click();
  }

  cell(name, board = 0) {
    return this.find("[role=grid]")
      .nth(board)
      .locator(`[aria-label="${name}"], [aria-label^="${name},"]`);
  }

  async centre(name) {
    const { x, y, width, height } = await this.cell(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async drag(from, ...through) {
    const { mouse } = this.page;
    await this.cell(from).hover();
    await mouse.down();
    for (const name of through)
      await mouse.move(...Object.values(await this.centre(name)), { steps: 3 });
    await mouse.up();
    await this.drawn();
  }

  snapshot() {
    return this.element.evaluate((element) => element.snapshot);
  }

  async step() {
    return (await this.snapshot()).step;
  }

  async outcome(which = 0) {
    return (await this.snapshot()).searches[which].outcome;
  }

  get(...names) {
    return this.element.evaluate((element, all) => all.map((name) => element[name]), names);
  }

  async set(properties) {
    await this.element.evaluate((element, all) => void Object.assign(element, all), properties);
    await this.drawn();
  }

  seek(step) {
    return this.element.evaluate((element, to) => element.seek(to), step);
  }

  /** The canvas's colour within a square, at shares of its side from the centre. */
  pixel(name, right = 0, down = 0, board = 0) {
    return this.cell(name, board).evaluate(
      (cell, [dx, dy]) => {
        const canvas = cell.closest(".stage").querySelector("canvas");
        const [box, whole] = [cell.getBoundingClientRect(), canvas.getBoundingClientRect()];
        const scale = canvas.width / whole.width;
        const x = (box.x + box.width * (0.5 + dx) - whole.x) * scale;
        const y = (box.y + box.height * (0.5 + dy) - whole.y) * scale;
        const copy = new OffscreenCanvas(1, 1).getContext("2d");
        copy.drawImage(canvas, -Math.floor(x), -Math.floor(y));
        return [...copy.getImageData(0, 0, 1, 1).data].slice(0, 3);
      },
      [right, down],
    );
  }

  /** The colour of a square's disc or diamond, beside its number. */
  mark(name, board = 0) {
    return this.pixel(name, -0.21, 0, board);
  }

  /** The colour of the square itself, clear of any mark. */
  ground(name, board = 0) {
    return this.pixel(name, -0.4, 0.36, board);
  }

  /** A digest of every canvas. */
  picture() {
    return this.element.evaluate(async (element) => {
      const images = [...element.shadowRoot.querySelectorAll("canvas")].map((canvas) =>
        canvas.toDataURL(),
      );
      const digest = await crypto.subtle.digest("SHA-1", new TextEncoder().encode(images.join()));
      return btoa(String.fromCharCode(...new Uint8Array(digest)));
    });
  }
}

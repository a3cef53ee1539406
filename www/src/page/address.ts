import { type Link, writeLink } from "./link.js";

/** Safari refuses a page that rewrites its address more than about ten times a second. */
const PERIOD_MILLISECONDS = 500;
const MOST_WRITES_PER_PERIOD = 4;

/** Keeps the address in step with the page. Edits make history; steps only replace it. */
export class Address {
  #pending: Link | null = null;
  #writesInPeriod = 0;
  #isPressed = false;
  #hasPushedInPress = false;

  constructor(onNavigate: () => void) {
    addEventListener("popstate", () => {
      this.#pending = null;
      onNavigate();
    });
    const press = (isPressed: boolean) => (): void => {
      this.#isPressed = isPressed;
      this.#hasPushedInPress = false;
    };
    addEventListener("pointerdown", press(true), true);
    addEventListener("pointerup", press(false));
    addEventListener("pointercancel", press(false));
  }

  /** While a search plays the address lags a little. At rest a reload may follow at once. */
  follow(link: Link, isAtRest: boolean): void {
    this.#pending = link;
    if (this.#writesInPeriod < (isAtRest ? MOST_WRITES_PER_PERIOD : 1)) this.#flush();
  }

  /** A whole drag or brush stroke is one edit. */
  push(link: Link): void {
    if (this.#hasPushedInPress) return;
    this.#hasPushedInPress = this.#isPressed;
    this.#flush();
    this.#write("pushState", link);
  }

  #flush(): void {
    if (this.#pending !== null) this.#write("replaceState", this.#pending);
    this.#pending = null;
  }

  #write(how: "pushState" | "replaceState", link: Link): void {
    const fragment = writeLink(link);
    if (location.hash === `#${fragment}`) return;
    history[how](null, "", `#${fragment}`);
    if (this.#writesInPeriod++ > 0) return;
    setTimeout(() => {
      this.#writesInPeriod = 0;
      this.#flush();
    }, PERIOD_MILLISECONDS);
  }
}

/** Safari refuses a page that rewrites its address much more often than this, in milliseconds. */
const QUIET_TIME = 350;

/** Keeps the address in step with the page. Edits make history; steps only replace it. */
export class Address {
  #pending: string | null = null;
  #timer: number | undefined;
  #isPressed = false;
  #isRepeating = false;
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
    for (const type of ["keydown", "keyup"] as const) {
      addEventListener(
        type,
        ({ repeat }) => {
          this.#isRepeating = repeat;
        },
        true,
      );
    }
  }

  /** `isUrgent` is for the last step of a run or a pause, which a reload may follow at once. */
  follow(fragment: string, isUrgent: boolean): void {
    this.#pending = fragment;
    const isStreaming = this.#isPressed || this.#isRepeating;
    if ((isUrgent && !isStreaming) || this.#timer === undefined) this.#flush();
  }

  /** A whole drag or brush stroke is one edit. */
  push(fragment: string): void {
    if (this.#hasPushedInPress) return;
    this.#hasPushedInPress = this.#isPressed;
    this.#flush();
    this.#write("pushState", fragment);
  }

  #flush(): void {
    if (this.#pending === null) return;
    this.#write("replaceState", this.#pending);
    this.#pending = null;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      this.#timer = undefined;
      this.#flush();
    }, QUIET_TIME);
  }

  #write(how: "pushState" | "replaceState", fragment: string): void {
    if (location.hash !== `#${fragment}`) history[how](null, "", `#${fragment}`);
  }
}

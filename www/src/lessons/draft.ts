import { type Lesson, readLesson } from "./text.js";

const KEY = "knight-moves-lesson";

/** The teacher's own lesson, kept in the browser. Only the editor writes it: no link does. */
export class Draft {
  text = "";
  lesson: Lesson = readLesson("");
  /** Whether it will be there after a reload. */
  isKept = true;

  /** `onChange` is called when another tab has changed it. */
  constructor(onChange: () => void) {
    this.#load();
    addEventListener("storage", ({ key }) => {
      if (key !== KEY) return;
      this.#load();
      onChange();
    });
    // A page that comes back from the history has missed what happened meanwhile.
    addEventListener("pageshow", () => this.isKept && this.#load());
  }

  /** Text past a limit changes nothing, and the limit is returned. */
  write(text: string): Lesson["excess"] {
    const lesson = readLesson(text);
    if (lesson.excess) return lesson.excess;
    Object.assign(this, { text, lesson });
    this.#withStorage((storage) => storage.setItem(KEY, text));
    return undefined;
  }

  #load(): void {
    this.#withStorage((storage) => {
      this.text = storage.getItem(KEY) ?? "";
      this.lesson = readLesson(this.text);
    });
  }

  /** Storage may be forbidden, or full. */
  #withStorage(use: (storage: Storage) => void): void {
    try {
      use(localStorage);
      this.isKept = true;
    } catch {
      this.isKept = false;
    }
  }
}

import { loadJudge } from "../engine/load-judge.js";
import type { Page } from "../page/page.js";
import { Judge } from "./judge.js";

export async function start(page: Page): Promise<Judge> {
  await loadJudge();
  return new Judge(page);
}

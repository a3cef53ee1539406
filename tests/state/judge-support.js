import { loadJudge } from "../../www/src/engine/load-judge.js";
import { Judge } from "../../www/src/judge/judge.js";
import { openedPage, settled } from "./page-support.js";

await loadJudge();

export const sentence = (from, to, moves) =>
  `To get from ${from} to ${to} takes ${moves} knight moves.\n`;

const decode = async (file, encoding) => new TextDecoder(encoding).decode(await file.arrayBuffer());

/** The Judge, opened at a tab over the page that a link shows. */
export function openedJudge(fragment, tab = "answers") {
  const page = openedPage(fragment);
  const judge = new Judge(page, decode);
  judge.open();
  judge.choose(tab);
  return { page, judge, ...judge };
}

/** Changes a setting, and waits until `source` has been read with it. */
export async function reset(setting, values, source) {
  setting.set(values);
  await source.read();
  await settled();
}

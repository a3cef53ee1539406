// The browser benchmarks, in one run: all of them, or those named as arguments.

import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { startServer } from "../../tests/browser/support/server.js";
import { reportChart } from "./chart.js";
import { reportGrids } from "./grids.js";
import { reportJudge } from "./judge.js";
import { reportFrames, reportMemory, reportSeeks } from "./large-boards.js";
import { reportLessons } from "./lessons.js";
import { reportLongTasks } from "./long-tasks.js";
import { reportMotion } from "./motion.js";
import { reportFirstPicture, reportWeight } from "./weight.js";
import { reportWrite, reportWriteTasks } from "./write.js";
import { reportWriteGuard } from "./write-guard.js";

const TABLES = {
  frames: reportFrames,
  motion: reportMotion,
  chart: reportChart,
  tasks: reportLongTasks,
  grids: reportGrids,
  judge: reportJudge,
  write: reportWrite,
  "write-tasks": reportWriteTasks,
  "write-guard": reportWriteGuard,
  seeks: reportSeeks,
  memory: reportMemory,
  lessons: reportLessons,
  weight: reportWeight,
  opening: reportFirstPicture,
};

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(TABLES, name));
if (unknown) throw new Error(`"${unknown}" is not one of ${Object.keys(TABLES).join(", ")}`);

const server = await startServer();
const browser = await chromium.launch(launchOptions);
for (const name of named.length > 0 ? named : Object.keys(TABLES)) {
  await TABLES[name](browser, server);
}
await browser.close();
server.close();

import type { Language } from "../../../locales/index.js";
import { en, type TaskText } from "./en.js";
import { zh } from "./zh.js";

export type { TaskText };

export const TASK_TEXTS: Record<Language, TaskText> = { en, zh };

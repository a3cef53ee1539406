import { grouped } from "../../locales/number.js";
import type { Comparison, GrowthText } from "./en.js";

const SUBJECTS = { distance: "距离", size: "棋盘大小", bound: "上界" };
const compact = new Intl.NumberFormat("zh", { notation: "compact" });

/** A Latin name stands apart from the Chinese around it. */
const spaced = (text: string): string =>
  text.replace(/(?<=\p{Script=Han})(?=[A-Z])|(?<=\w|A\*)(?=\p{Script=Han})/gu, " ");

const against = ({ kind, amount }: Comparison, base: string): string =>
  ({
    same: `和${base}*一样多*`,
    fewer: `比${base}*少 ${amount}%*`,
    more: `比${base}*多 ${amount}%*`,
    times: `是${base}的 *${amount} 倍*`,
  })[kind];

export const zh: GrowthText = {
  question: (over, isMemory) => `${isMemory ? "内存" : "工作量"}怎样随${SUBJECTS[over]}增长？`,
  onBoard: (files, ranks) => `在这个 ${files}×${ranks} 的棋盘上。`,
  onOpenBoards: "在没有障碍的正方形棋盘上。",
  noPairs: "试过的每一对格子都无路可走。",
  reading: (pairs, isEven) =>
    `线是${pairs ? `${isEven ? "" : "至多"} ${grouped(pairs)} 对` : "所有"}起终点的平均值，色带是最少到最多。`,
  axis: { distance: "起点到终点的步数", size: "每边的格数", bound: "上界" },
  work: {
    discovered: "发现的格子",
    entered: "进入格子的次数",
    either: "发现或进入格子的次数",
    expanded: "看过的格子",
    peak: "同时保存的格子（峰值）",
  },
  logarithmic: (title) => `${title}，对数刻度`,
  tick: (work, top) => (top < 1e6 ? grouped(work) : compact.format(work)),
  wholeBoard: (area) => `整个棋盘：${grouped(area)} 格`,
  allSquares: (area) => `全部 ${grouped(area)} 格`,
  givesUpAt: (x) => `到 ${x} 时放弃`,
  missesShare: (percent) => `${percent}% 没答对`,
  place: {
    distance: (x) => `相距 ${grouped(x)} 步`,
    size: (x) => `${x}×${x} 的棋盘`,
    bound: (x) => `上界为 ${x}`,
  },
  range: (least, most, pairs) =>
    `${least < most ? `${grouped(least)} 到 ` : ""}${grouped(most)}，共 ${grouped(pairs)} 对`,
  misses: (range, missed) => `${range}；${grouped(missed)} 对没答对`,
  noQueue: "它没有可取出格子的队列",
  measuring: "正在测量…",
  unfinished: "还没有全部测完。",
  verbs: { discovered: "发现", entered: "进入", expanded: "看过", peak: "保存" },
  against(clauses, verb, base) {
    const named = /[\w*]$/.test(base) ? `${base} ` : base;
    const parts = clauses.map(
      (clause, place) => `${clause.name}${place ? "" : `${verb}的格子`}${against(clause, named)}`,
    );
    return spaced(`平均来看，${parts.join("；")}。`);
  },
  againstBound: (clause, verb, bound) =>
    `平均来看，它${verb}的格子${against(clause, `上界为 ${bound} 时`)}，而对这些起终点，${bound} 就够了。`,
  alone: (name, verb, mean) => spaced(`平均来看，${name}${verb} *${mean} 个格子*。`),
  boards: "棋盘",
  growth: "增长",
  watch: "看一对这样的起终点",
  over: "横轴",
  overs: SUBJECTS,
  count: "纵轴",
  counts: { discovered: "已发现", expanded: "已看过", peak: "内存" },
  columns: {
    search: "搜索",
    pairs: "起终点数",
    mean: "平均",
    least: "最少",
    most: "最多",
    missed: "没答对",
  },
};

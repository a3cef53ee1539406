import type { OptionError } from "../../engine/types.js";
import type { FaultText } from "./en.js";

const excerpt = (text: string): string => text.replace(/(?<=^.{60}).+/su, "…");

const causes = ({ part, limit }: OptionError): Record<OptionError["code"], string> => ({
  "unknown-option": `没有“${part}”这个选项，可用 ${limit}`,
  "wrong-type": `应为文本或数字，不能是 ${part}`,
  "not-a-choice": `“${part}”无效，可选 ${limit}`,
  "not-a-square": `“${part}”不是格子，请写列和行，如 e2`,
  "off-board": `${part} 不在 ${limit} 的棋盘上`,
  blocked: `${part} 是障碍`,
  "not-a-size": `“${part}”不是棋盘大小，请写 8 或 9x10 等`,
  "size-limit": `边长 ${part} 不在 1 到 ${limit} 之间`,
  "not-a-piece": `“${part}”不是棋子，请写 ${limit}，或 1,4 这样的跳法，或 1,2 2,-1 这样的走法`,
  "offset-limit": `走法 ${part} 超过上限 ±${limit}`,
  "move-limit": `${part} 种走法超过上限 ${limit}`,
  "not-an-item": `“${part}”无效，请写 b3、d1-e6、!c4、random:20:7 或 maze:7 等`,
  "item-limit": `${part} 项超过上限 ${limit}`,
  "area-limit": `共涂 ${part} 格，超过上限 ${limit}`,
  "bound-limit": `“${part}”不是 0 到 ${limit} 的整数`,
  "pair-limit": `“${part}”不是 1 到 ${limit} 的整数或 all`,
  "all-pairs-limit": `棋盘有 ${part} 格，测量所有起终点最多支持 ${limit} 格`,
  "growth-limit": `${part} 的棋盘太大，增长图最大支持 ${limit}×${limit}`,
  "needs-bound": `横轴为上界时，须有分支限界（${part}）`,
  "compare-limit": `${part} 个算法超过上限 ${limit}`,
  "memory-limit": `可能需要 ${part} MB 内存，超过上限 ${limit} MB`,
  "needs-coordinates": `要读取数对 ${part}，请把 coordinates 设为 ${limit} 之一`,
  "not-a-move-list": `“${part}”不是走法列表，请写 {{1,2},{2,1}} 这样的数对，或两个至少含三个数的数组`,
  "unequal-arrays": `一个数组有 ${part} 个数，另一个有 ${limit} 个`,
  "needs-target": `${part} 需要终点`,
  "not-a-mark": `“${part}”不是标记，请写 d4、d4=A（最多三个字符）或 b2>c4:red（green、red、blue 或 yellow）`,
  "not-a-zoom": `“${part}”无效，请写 auto、all 或 c3-h8 这样的矩形`,
  "practice-limit": `${part} 的棋盘太大，练习最大支持 ${limit}`,
  unreachable: `练习需要一条路径，但从 ${limit} 到不了 ${part}`,
  "nothing-to-practise": `练习的终点须距 ${part} 至少一步`,
  "not-a-cost": `“${part}”不是 1 到 ${limit} 的代价，请写 d4=5 或 d1-e6=5 等`,
  "costs-limit": `${part} 的棋盘太大，设置代价最大支持 ${limit}`,
  "needless-setting": `“${part}”是 ${limit} 用不上的多余设置`,
  "not-a-weight": `“${part}”不是 1 到 ${limit} 的整数`,
  "not-a-grid": "这不是网格，请粘贴两行或更多行，如 S.#. 或 0,0,1",
  "uneven-row": `第 ${part} 行不像其他行那样有 ${limit} 格`,
  "unknown-sign": `第 ${limit} 行的“${part}”含义不明，请用 . 表示空格子，# 表示障碍，S 表示起点，T 表示终点，2 到 9 表示代价`,
  "second-start": `第 ${part} 行有第二个起点，第一个在第 ${limit} 行`,
  "second-target": `第 ${part} 行有第二个终点，第一个在第 ${limit} 行`,
  "no-free-square": "网格里全是障碍",
  "sign-limit": `不同的符号最多 ${limit} 种，“${part}”超出了上限`,
  "wrong-sides": `“${part}”与下面 ${limit} 网格的尺寸不符`,
  "pattern-length": `图案“${part}”应有 ${limit} 位`,
  "grid-limit": `${part} 的网格超过一百万格，且分散的障碍超过 ${limit} 处`,
  "text-limit": `文本有 ${part} MB，超过上限 ${limit} MB`,
  "not-an-attempt": `“${part}”不是这道练习里的一步`,
  "not-a-step": `“${part}”不是非负整数或 end`,
  "not-a-speed": `“${part}”不是正数`,
});

export const zh: FaultText = {
  error: (error) =>
    `${excerpt(error.option)}="${excerpt(error.value)}"：${causes(error)[error.code]}`,
  refusal: (error) =>
    error.code === "compare-limit" ? "最多同时对比四种。" : `${causes(error)[error.code]}。`,
};

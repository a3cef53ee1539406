import { MOST_BYTES, MOST_SLIDES } from "../text.js";
import { courses } from "./courses/zh.js";
import type { en } from "./en.js";
import { examples } from "./examples/zh.js";
import { kilobytes } from "./kilobytes.js";

export const zh: typeof en = {
  examples,
  courses,
  lesson: "课件",
  previous: "上一页",
  next: "下一页",
  nextIs: (heading) => `下一个：${heading}`,
  slide: (number) => `第 ${number} 页`,
  passed: (name) => `${name}，已通过`,
  toDo: "要做的题",
  handIn: "复制作业链接",
  handInShort: "交作业",
  workCopied: "链接已复制。它包含你的作答和通过记录，不含代码。",
  copyThis: "请复制这个链接。它包含你的作答和通过记录，不含代码。",
  restore: "回到这一页",
  leave: "退出课件",
  badLines: "课件中这几行有误，已跳过：",
  line: (number, cause) => `第 ${number} 行：${cause}`,
  otherLines: (numbers) => `还有第 ${numbers.join("、")} 行。`,
  notASlide: "这一行不是一页课件。请先写选项，如 from=b2&to=g7，再写 | 和说明。",
  noSlides: "这份课件一页也没有。",
  cutShort: (held, whole) =>
    `这个链接被截断了：课件共 ${whole} 个字符，链接里只有 ${held} 个。请向对方索取课件文件。`,
  dismiss: "关闭",
  excess: ({ of, count }) =>
    of === "slides"
      ? `一份课件最多 ${MOST_SLIDES} 页，这份会有 ${count} 页。请拆成两份。`
      : `一份课件最多 ${kilobytes(MOST_BYTES)} 文字，这份会有 ${kilobytes(count)}。请删减或拆成两份。`,
  yours: "我的课件",
  views: { slides: "页面", text: "文本", library: "全部课件" },
  title: "标题",
  caption: (slide) => `第 ${slide} 页的说明`,
  captionHint: "想让学生注意什么？",
  show: (slide) => `显示第 ${slide} 页`,
  hold: "停在这一帧",
  up: (slide) => `上移第 ${slide} 页`,
  down: (slide) => `下移第 ${slide} 页`,
  remove: (slide) => `删除第 ${slide} 页`,
  removed: (slide) => `已删除第 ${slide} 页。`,
  empty: "在棋盘上摆好一个场面，再选“加入课件”。练习也可以作为一页。",
  text: "课件的文本",
  textHint: "每行一页：先写选项或粘贴链接，再写 | 和说明。",
  sample:
    "# 为什么用队列？\nfrom=b2&to=g7&grain=layer | 近的格子先轮到。\nfrom=b2&to=g7&task=layers | 该你了。",
  notKept: "改到上限以内之前，这段文本不会保存。",
  noStorage: "页面关闭后，此浏览器不会保留课件。请复制链接或保存文件。",
  addBoard: "加入当前棋盘",
  adapt: "改编已打开的课件",
  adapted: "已加入你的课件。",
  untitled: "未命名",
  slideCount: (count) => `${count} 页`,
  unkept: "未保存",
  noLessons: "这个浏览器里还没有你的课件。",
  newLesson: "新建课件",
  copyLesson: "复制",
  copyOf: (title) => `${title}（副本）`,
  removeLesson: "删除",
  removedLesson: (title) => `已删除“${title}”。`,
  changedBack: (title) => `“${title}”已改回。`,
  openFile: "打开文件",
  notALesson: (file) =>
    `“${file}”里没有找到课件。请选择用“存为单个文件”保存的文件，或不超过 ${kilobytes(MOST_BYTES)}、以 UTF-8 保存的课件文本。`,
  bothKept: "另一个标签页改动过这份课件，所以它的版本也保留了。请看“全部课件”。",
  storage:
    "浏览器可能清除它保存的内容：Safari 在七天未访问后就会清除。要长期保留课件，请存为文件。",
  start: "开始",
  copy: "复制链接",
  copied: "已复制。",
  copyByHand: "此页面无法使用剪贴板。请开始课件，再复制地址。",
  save: "存为单个文件",
  cannotSave: "无法获取单文件版页面。请打开 knight-moves-offline.html，从那里保存。",
};

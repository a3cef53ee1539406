import type { Language } from "../locales/index.js";
import { MOST_BYTES, MOST_SLIDES } from "./text.js";

const kilobytes = (bytes: number): string =>
  `${(Math.ceil(bytes / 100) / 10).toLocaleString("en")} kB`;

const en = {
  lesson: "Lesson",
  previous: "Previous slide",
  next: "Next slide",
  restore: "Back to the slide",
  leave: "Leave the lesson",
  badLines: "These lines of the lesson are passed over:",
  line: (number: number, cause: string) => `Line ${number}: ${cause}`,
  otherLines: (numbers: number[]) =>
    `Also line${numbers.length > 1 ? "s" : ""} ${numbers.join(", ")}.`,
  notASlide: "this is not a slide. Write options such as from=b2&to=g7, then | and a caption.",
  noSlides: "This lesson has no slides.",
  excess: {
    slides: (count: number) =>
      `A lesson can have ${MOST_SLIDES} slides, and this would have ${count}. Split it in two.`,
    bytes: (count: number) =>
      `A lesson can hold ${kilobytes(MOST_BYTES)} of text, and this would hold ${kilobytes(count)}. Shorten it, or split it in two.`,
  },
  add: "Add to lesson",
  edit: "Edit lesson",
  yours: "Your lesson",
  views: { slides: "Slides", text: "Text" },
  title: "Title",
  caption: (slide: number) => `Caption of slide ${slide}`,
  captionHint: "What should the class notice?",
  show: (slide: number) => `Show slide ${slide}`,
  hold: "Hold this step",
  up: (slide: number) => `Move slide ${slide} up`,
  down: (slide: number) => `Move slide ${slide} down`,
  remove: (slide: number) => `Delete slide ${slide}`,
  removed: (slide: number) => `Slide ${slide} was deleted.`,
  undo: "Undo",
  empty: "Set up a moment on the board, then choose “Add to lesson”. A task can be a slide too.",
  text: "The lesson as text",
  textHint: "One slide a line: options or a copied link, then | and a caption.",
  sample:
    "# Why a queue?\nfrom=b2&to=g7&grain=layer | Near squares come first.\nfrom=b2&to=g7&task=layers | Your turn.",
  notKept: "This text is not kept until it fits.",
  noStorage:
    "This browser will not keep the lesson after the page closes. Copy its link, or save it.",
  addBoard: "Add this board",
  addOpen: "Add the open lesson’s slides",
  start: "Start",
  copy: "Copy link",
  copied: "Copied.",
  copyByHand: "The clipboard is closed to this page. Start the lesson, and copy the address.",
  save: "Save as one file",
  cannotSave:
    "The one-file page could not be fetched. Open knight-moves-offline.html, and save from there.",
};

const zh: typeof en = {
  lesson: "课件",
  previous: "上一页",
  next: "下一页",
  restore: "回到这一页",
  leave: "退出课件",
  badLines: "课件中这几行有误，已跳过：",
  line: (number, cause) => `第 ${number} 行：${cause}`,
  otherLines: (numbers) => `还有第 ${numbers.join("、")} 行。`,
  notASlide: "这一行不是一页课件。请先写选项，如 from=b2&to=g7，再写 | 和说明。",
  noSlides: "这份课件一页也没有。",
  excess: {
    slides: (count) => `一份课件最多 ${MOST_SLIDES} 页，这份会有 ${count} 页。请拆成两份。`,
    bytes: (count) =>
      `一份课件最多 ${kilobytes(MOST_BYTES)} 文字，这份会有 ${kilobytes(count)}。请删减或拆成两份。`,
  },
  add: "加入课件",
  edit: "编辑课件",
  yours: "我的课件",
  views: { slides: "页面", text: "文本" },
  title: "标题",
  caption: (slide) => `第 ${slide} 页的说明`,
  captionHint: "想让学生注意什么？",
  show: (slide) => `显示第 ${slide} 页`,
  hold: "停在这一帧",
  up: (slide) => `上移第 ${slide} 页`,
  down: (slide) => `下移第 ${slide} 页`,
  remove: (slide) => `删除第 ${slide} 页`,
  removed: (slide) => `已删除第 ${slide} 页。`,
  undo: "撤销",
  empty: "在棋盘上摆好一个场面，再选“加入课件”。练习也可以作为一页。",
  text: "课件的文本",
  textHint: "每行一页：先写选项或粘贴链接，再写 | 和说明。",
  sample:
    "# 为什么用队列？\nfrom=b2&to=g7&grain=layer | 近的格子先轮到。\nfrom=b2&to=g7&task=layers | 该你了。",
  notKept: "改到上限以内之前，这段文本不会保存。",
  noStorage: "页面关闭后，此浏览器不会保留课件。请复制链接或保存文件。",
  addBoard: "加入当前棋盘",
  addOpen: "加入已打开课件的各页",
  start: "开始",
  copy: "复制链接",
  copied: "已复制。",
  copyByHand: "此页面无法使用剪贴板。请开始课件，再复制地址。",
  save: "存为单个文件",
  cannotSave: "无法获取单文件版页面。请打开 knight-moves-offline.html，从那里保存。",
};

export const LESSON_TEXTS: Record<Language, typeof en> = { en, zh };

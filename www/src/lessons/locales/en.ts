import { type Excess, MOST_BYTES, MOST_SLIDES } from "../text.js";
import { courses } from "./courses/en.js";
import { examples } from "./examples/en.js";
import { kilobytes } from "./kilobytes.js";

export const en = {
  examples,
  courses,
  lesson: "Lesson",
  previous: "Previous slide",
  next: "Next slide",
  nextIs: (heading: string) => `Next: ${heading}`,
  slide: (number: number) => `Slide ${number}`,
  passed: (name: string) => `${name}, passed`,
  tally: (passed: number, all: number) => `${passed} of ${all} passed.`,
  notBest: "To pass, start again and find a best way.",
  toDo: "Things to do",
  handIn: "Copy a link to hand in",
  handInShort: "Hand in",
  workCopied: "The link is copied. It holds your attempts and ticks, and no code.",
  copyThis: "Copy this link. It holds your attempts and ticks, and no code.",
  restore: "Back to the slide",
  leave: "Leave the lesson",
  badLines: "These lines of the lesson are passed over:",
  line: (number: number, cause: string) => `Line ${number}: ${cause}`,
  otherLines: (numbers: number[]) =>
    `Also line${numbers.length > 1 ? "s" : ""} ${numbers.join(", ")}.`,
  notASlide: "this is not a slide. Write options such as from=b2&to=g7, then | and a caption.",
  noSlides: "This lesson has no slides.",
  cutShort: (held: number, whole: number) =>
    `This link was cut short: it holds ${held.toLocaleString("en")} of the lesson’s ${whole.toLocaleString("en")} characters. Ask for the lesson as a file.`,
  dismiss: "Close",
  excess: ({ of, count }: Excess) =>
    of === "slides"
      ? `A lesson can have ${MOST_SLIDES} slides, and this would have ${count}. Split it in two.`
      : `A lesson can hold ${kilobytes(MOST_BYTES)} of text, and this would hold ${kilobytes(count)}. Shorten it, or split it in two.`,
  yours: "Your lessons",
  views: { slides: "Slides", text: "Text", library: "All lessons" },
  title: "Title",
  caption: (slide: number) => `Caption of slide ${slide}`,
  captionHint: "What should the class notice?",
  show: (slide: number) => `Show slide ${slide}`,
  hold: "Hold this step",
  up: (slide: number) => `Move slide ${slide} up`,
  down: (slide: number) => `Move slide ${slide} down`,
  remove: (slide: number) => `Delete slide ${slide}`,
  removed: (slide: number) => `Slide ${slide} was deleted.`,
  empty: "Set up a moment on the board, then choose “Add to lesson”. A task can be a slide too.",
  text: "The lesson as text",
  textHint: "One slide a line: options or a copied link, then | and a caption.",
  sample:
    "# Why a queue?\nfrom=b2&to=g7&grain=layer | Near squares come first.\nfrom=b2&to=g7&task=layers | Your turn.",
  notKept: "This text is not kept until it fits.",
  noStorage:
    "This browser will not keep the lesson after the page closes. Copy its link, or save it.",
  addBoard: "Add this board",
  adapt: "Adapt the open lesson",
  adapted: "It is now one of your lessons.",
  untitled: "Untitled",
  slideCount: (count: number) => `${count} slide${count === 1 ? "" : "s"}`,
  unkept: "not kept",
  noLessons: "You have no lessons in this browser yet.",
  newLesson: "New lesson",
  copyLesson: "Copy",
  copyOf: (title: string) => `${title} (copy)`,
  removeLesson: "Delete",
  removedLesson: (title: string) => `“${title}” was deleted.`,
  changedBack: (title: string) => `“${title}” was changed back.`,
  openFile: "Open a file",
  notALesson: (file: string) =>
    `No lesson was found in “${file}”. Choose a file made by “Save as one file”, or a lesson’s text saved as UTF-8, of up to ${kilobytes(MOST_BYTES)}.`,
  bothKept: "Another tab has changed this lesson, so its version stays too. See “All lessons”.",
  storage:
    "A browser may erase what it stores: Safari does after seven days away. To keep a lesson, save it as a file.",
  start: "Start",
  copy: "Copy link",
  copied: "Copied.",
  copyByHand: "The clipboard is closed to this page. Start the lesson, and copy the address.",
  save: "Save as one file",
  cannotSave:
    "The one-file page could not be fetched. Open knight-moves-offline.html, and save from there.",
};

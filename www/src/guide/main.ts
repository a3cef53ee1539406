// The guide holds both languages and shows one. Its figures follow `lang` by themselves.

import { keepPlace, remember, remembered } from "./place.js";
import "./guide.css";

let language = navigator.language;

/** A link to a section names no language, and keeps the one that it was followed in. */
function chooseLanguage(): void {
  const asked = new URLSearchParams(location.hash.slice(1)).get("lang");
  language = asked ?? remembered().language ?? language;
  document.documentElement.lang = /^zh/i.test(language) ? "zh-Hans" : "en";
  remember({ language });
}

function nameTab(): void {
  const heading = document.querySelector(`main [lang="${document.documentElement.lang}"] h1`);
  document.title = heading?.textContent ?? document.title;
}

chooseLanguage();
addEventListener("popstate", chooseLanguage);
for (const type of ["popstate", "DOMContentLoaded"]) addEventListener(type, nameTab);
addEventListener("DOMContentLoaded", keepPlace);

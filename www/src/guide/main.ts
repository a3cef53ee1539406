// The guide holds both languages and shows one. Its figures follow `lang` by themselves.

import "./guide.css";

function chooseLanguage(): void {
  const asked = new URLSearchParams(location.hash.slice(1)).get("lang");
  // A link to a section names no language, and must not change the one in use.
  if (!asked && document.readyState !== "loading") return;
  document.documentElement.lang = /^zh/i.test(asked ?? navigator.language) ? "zh-Hans" : "en";
}

function nameTab(): void {
  const heading = document.querySelector(`main [lang="${document.documentElement.lang}"] h1`);
  document.title = heading?.textContent ?? document.title;
}

chooseLanguage();
addEventListener("hashchange", chooseLanguage);
for (const type of ["hashchange", "DOMContentLoaded"]) addEventListener(type, nameTab);

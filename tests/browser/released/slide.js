/**
 * Runs in the browser. The open slide: its number, and the options of its figure that are not the
 * usual ones. A search may be too long to wait for, so only the step that it opens at is given.
 */
export async function slideOf(element) {
  const usual = document.createElement("knight-moves");
  const names = "size from to blocked piece algorithm bound task seed marks view grain until";
  await element.ready;
  await new Promise(requestAnimationFrame);
  const options = names
    .split(" ")
    .filter((name) => element[name] !== usual[name])
    .map((name) => `${name}=${element[name]}`);
  const number = document.querySelector("main").textContent.match(/\d+ \/ \d+/);
  return `${number}: ${options.join("&")} at ${element.snapshot.step}`;
}

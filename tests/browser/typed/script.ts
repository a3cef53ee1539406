import "knight-moves/knight-moves.js";

const figure = document.createElement("knight-moves");
export const asElement: HTMLElement = figure;

figure.addEventListener("step", ({ detail }) => detail.step.toFixed(), { once: true });
figure.addEventListener("change", ({ detail }) => detail.to?.trim());
figure.addEventListener("square", ({ detail }) => detail.square.trim());
figure.addEventListener("answer", ({ detail }) => detail.right || detail.reason === "too-early");
figure.addEventListener("error", ({ detail }) => "option" in detail && detail.part.trim());
figure.removeEventListener("finish", ({ detail }) => detail);
figure.addEventListener("keydown", ({ key }) => key.trim());
figure.addEventListener("someone-elses", ({ type }) => type);

// @ts-expect-error: a step has no square.
figure.addEventListener("step", ({ detail }) => detail.square);
// @ts-expect-error: there is no such grain.
figure.grain = "coarse";

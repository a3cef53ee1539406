import "knight-moves/vue";
import type { GlobalComponents } from "vue";

/** What Vue's checker holds a template's tag to. */
type Props = InstanceType<GlobalComponents["knight-moves"]>["$props"];

export const right: Props = {
  class: "wide",
  from: "a1",
  step: "3",
  autoplay: true,
  onStep: ({ detail }) => detail.step.toFixed(),
  onChange: ({ detail }) => detail.from?.trim(),
};

// @ts-expect-error: there is no such grain.
export const badValue: Props = { grain: "coarse" };
// @ts-expect-error: a step has no square.
export const badDetail: Props = { onStep: ({ detail }) => detail.square };

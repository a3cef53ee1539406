// The rules of the board, written again without the core. A square is its name.

const turned = (files, ranks) =>
  [1, -1].flatMap((right) =>
    [1, -1].flatMap((up) => [`${right * files},${up * ranks}`, `${right * ranks},${up * files}`]),
  );

const PIECES = {
  knight: turned(1, 2),
  horse: turned(1, 2),
  king: [...turned(0, 1), ...turned(1, 1)],
  wazir: turned(0, 1),
  camel: turned(1, 3),
  zebra: turned(2, 3),
};

const placeOf = (name) => [name.charCodeAt(0) - 97, Number(name.slice(1)) - 1];
const named = (file, rank) => `${String.fromCharCode(97 + file)}${rank + 1}`;

/** For a square board of up to 26 a side, whose walls and costs name single squares. */
export function rulesOf(link) {
  const given = Object.fromEntries(new URLSearchParams(link));
  const { size = 8, piece = "knight", blocked = "", costs = "", from: start, to: target } = given;
  const steps = [...new Set(PIECES[piece] ?? piece.split(" "))].map((step) =>
    step.split(",").map(Number),
  );
  const prices = Object.fromEntries(costs.split(" ").map((item) => item.split("=")));
  const isBlocked = (square) => blocked.split(" ").includes(square);
  const costOf = (square) => Number(prices[square] ?? 1);

  /** The squares of the board that a move from `square` aims at; or, going back, comes from. */
  const around = (square, sign = 1) =>
    steps
      .map(([files, ranks]) => [
        placeOf(square)[0] + sign * files,
        placeOf(square)[1] + sign * ranks,
      ])
      .filter((place) => place.every((at) => at >= 0 && at < size))
      .map((place) => named(...place));

  function isLegBlocked(from, to) {
    const [here, there] = [placeOf(from), placeOf(to)];
    const leg = here.map((at, axis) => at + Math.trunc((there[axis] - at) / 2));
    return piece === "horse" && isBlocked(named(...leg));
  }

  const isLegal = (from, to) =>
    around(from).includes(to) && !isBlocked(from) && !isBlocked(to) && !isLegBlocked(from, to);

  /** The squares that one side's search may go on to. */
  const onward = (square, side = "start") =>
    side === "start"
      ? around(square).filter((to) => isLegal(square, to))
      : around(square, -1).filter((from) => isLegal(from, square));

  /** Bellman and Ford's way, which has no queue to get wrong. */
  function distances(root, side, price) {
    const least = new Map([[root, 0]]);
    for (let isSettled = false; !isSettled; ) {
      isSettled = true;
      for (const [square, distance] of least)
        for (const next of onward(square, side))
          if (distance + price(next) < (least.get(next) ?? Infinity)) {
            least.set(next, distance + price(next));
            isSettled = false;
          }
    }
    return least;
  }

  function estimate(square) {
    const spans = steps.map((step) => step.map(Math.abs));
    const gaps = placeOf(square).map((at, axis) => Math.abs(at - placeOf(target)[axis]));
    const [reach, stride] = [spans.flat(), spans.map(([files, ranks]) => files + ranks)];
    if (given.algorithm?.includes("manhattan")) return gaps[0] + gaps[1];
    if (given.algorithm?.includes("euclidean")) return Math.floor(Math.hypot(...gaps));
    return Math.max(
      Math.ceil(Math.max(...gaps) / Math.max(...reach)),
      Math.ceil((gaps[0] + gaps[1]) / Math.max(...stride)),
    );
  }

  const moves = {
    start: distances(start, "start", () => 1),
    target: target === "none" ? new Map() : distances(target, "target", () => 1),
  };
  const least = distances(start, "start", costOf);
  const own = given.algorithm?.match(/:(\d+)/)?.[1];
  const [weight, bound] = [own ?? given.weight ?? 1, own ?? given.bound ?? 6].map(Number);
  const board = { isBlocked, isLegBlocked, isLegal, costOf, around, onward, estimate };
  return { start, target, weight, bound, moves, least, ...board };
}

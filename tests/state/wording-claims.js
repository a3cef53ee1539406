// Every sentence that a search can say, and what makes it true.
//
// A check is given the facts of one step, then the sentence's parts. The facts are the board's
// rules; the step's `events`; and `before` and `after`, what the events so far add up to.

const SQUARE = "([a-z]\\d+)";
const PARTS = { S: SQUARE, N: "(\\d+)", M: "(\\d+) moves?", L: "([a-z]\\d+(?:, [a-z…]\\d*)*)" };
PARTS.P = "([a-z]\\d+(?: → [a-z…]\\d*)*)";

const listed = (names) => names.split(/, | → /).filter((name) => name !== "…");
const kind = ({ events }, wanted) => events.filter((event) => event.kind === wanted);
const last = (facts, wanted) => kind(facts, wanted).at(-1);
const fewest = ({ moves, target }) => moves.start.get(target) ?? Infinity;
const squaresAt = (distances, distance) =>
  [...distances.keys()].filter((square) => distances.get(square) === distance);
const takes = (facts, squares) =>
  kind(facts, "expand")
    .map(({ square }) => square)
    .sort()
    .join() === squares.sort().join();
const takesOnly = (facts, test) => kind(facts, "expand").every(test);
const waits = ({ after }, square) =>
  after.waiting.start.concat(after.waiting.target).some((entry) => entry.square === square);
const total = ({ estimate, weight }, { square, depth }) => depth + weight * estimate(square);
const added = (facts, names) =>
  listed(names).every(
    (name) => kind(facts, "discover").some(({ square }) => square === name) && waits(facts, name),
  );
const isNew = ({ before }, names) => listed(names).every((name) => !before.depths.has(name));
const isBetter = ({ before, after }, name) =>
  after.depths.get(name) < (before.depths.get(name) ?? Infinity);
const isLowest = ({ before }, priority, value) =>
  Math.min(...before.waiting.start.map(priority)) === value;

function isPath({ start, target, isLegal }, text) {
  const names = text.split(" → ");
  const isMove = (to, place) => [to, names[place]].includes("…") || isLegal(names[place], to);
  return names[0] === start && names.at(-1) === target && names.slice(1).every(isMove);
}
const isWhole = (path, count) => path.includes("…") || listed(path).length === count + 1;
const costs = ({ costOf }, path, cost) =>
  path.includes("…") ||
  listed(path)
    .slice(1)
    .reduce((sum, name) => sum + costOf(name), 0) === cost;

/** The square that a skip is about: the one named, or else where the arrow points. */
const skipping = (test) => (facts, from, to, subject) =>
  facts.around(from).includes(to) && test(facts, subject === "it" ? to : subject);

const hasNoWay = (facts) => fewest(facts) === Infinity;
const isEmpty = (side) => (facts) => facts.after.waiting[side].length === 0 && hasNoWay(facts);
const begins = ({ start }, square) => square === start;
const NO_WAY = "there is no way from \\w+ to \\w+.";

const CLAIMS = {
  "Begin at {S}.": begins,
  "Look at the squares one move away, then two, and so on.": ({ nature }) =>
    !nature.hasStack && !nature.usesCosts,
  "Two queues take turns: one starts with {S}, the other with {S}.": ({ queues }, ...roots) =>
    queues.join() === roots.join(),
  "{S} is both the start and the target.": ({ start, target }, square) =>
    start === square && target === square,
  "The open list starts with {S}.": ({ queues }, square) => queues.flat().join() === square,
  "Always take the square that is cheapest to reach.": ({ nature }) =>
    nature.usesCosts && !nature.usesEstimate,
  "Always take the square that looks nearest to the target, whatever it costs.": ({ nature }) =>
    nature.usesEstimate && !nature.usesWeight,
  "Each square shows its (?:depth|cost so far) \\+ (?:{N} × )?an estimate of the (?:moves left|rest).":
    ({ weight }, times = 1) => times === weight,
  "Try every path from {S}, one at a time, of up to {M}.": (facts, square, most) =>
    begins(facts, square) && most === facts.bound,
  "Try every path from {S} of 0 moves, then start again with a limit of 1, then 2, and so on.":
    begins,
  "Keep taking the first move to a new square, and turn back only when there is none.": ({
    nature,
  }) => nature.hasStack && !nature.repeatsSquares,

  "Take {S}, {M} from the (start|target).": (facts, square, count, side) =>
    takes(facts, [square]) && facts.moves[side].get(square) === count,
  "Take {S}, at depth {N}.": (facts, square, depth) =>
    takes(facts, [square]) && last(facts, "expand").depth === depth,
  "Look at every move (from|to) {S}.": (facts, way, square) =>
    takes(facts, [square]) && (way === "from") === (last(facts, "expand").side === "start"),
  "That finds {L}, (?:each )?{M} from the (start|target).": (facts, names, count, side) =>
    isNew(facts, names) &&
    added(facts, names) &&
    listed(names).every((name) => facts.moves[side].get(name) === count),
  "{L} joins? the queue.": added,
  "{L} joins? the open list.": (facts, names) => isNew(facts, names) && added(facts, names),
  "That is the best way yet to {L}.": (facts, names) =>
    added(facts, names) && listed(names).every((name) => isBetter(facts, name)),
  "It reaches nothing new.": (facts) => {
    const { square, side } = last(facts, "expand");
    return facts.onward(square, side).every((next) => facts.before.depths.has(next));
  },
  "Skipped: (?:{N} already discovered)?(?:, )?(?:{N} blocked)?.": (
    facts,
    known = 0,
    blocked = 0,
  ) => {
    const { square, side } = last(facts, "expand");
    const [all, legal] = [
      facts.around(square, side === "start" ? 1 : -1),
      facts.onward(square, side),
    ];
    return (
      blocked === all.length - legal.length &&
      known === legal.length - kind(facts, "discover").length
    );
  },
  "{S} → {S}: it joins at (?:depth|cost) {N}.": (facts, from, to, depth) => {
    const event = last(facts, "discover");
    const isItsMove = facts.isLegal(from, to) && [from, to].includes(event.square);
    // It must be the number that the search goes by, and that its disc shows.
    return isItsMove && event.depth === depth && !facts.nature.usesEstimate;
  },
  "{S} → {S}: it joins with an estimate of {N}.": (facts, from, to, estimate) =>
    facts.isLegal(from, to) && added(facts, to) && facts.estimate(to) === estimate,
  "Its total is {N} \\+ (?:{N} × )?{N} = {N}.": (facts, cost, times = 1, estimate, sum) => {
    const event = last(facts, "discover");
    return cost === event.depth && sum === cost + times * estimate && sum === total(facts, event);
  },
  "{S} → {S}: this way to it is no better, so skip it.": ({ before, costOf }, from, to) =>
    before.depths.get(from) + costOf(to) >= before.depths.get(to),
  "{S} → {S}: the best way to it yet, at (?:depth|cost) {N}.": (facts, from, to, cost) =>
    facts.isLegal(from, to) &&
    isBetter(facts, to) &&
    cost === facts.before.depths.get(from) + facts.costOf(to),
  "{S} → {S}: the horse’s leg is blocked, so skip it.": (facts, from, to) =>
    facts.around(from).includes(to) && facts.isLegBlocked(from, to),
  "{S} → {S}: (\\w+) is blocked, so skip it.": skipping(({ isBlocked }, square) =>
    isBlocked(square),
  ),
  "{S} → {S}: (\\w+) is already discovered, so skip it.": skipping(({ before }, square) =>
    before.depths.has(square),
  ),
  "{S} → {S}: (\\w+) is already on the path, so skip it.": skipping(({ before }, square) =>
    before.stack.includes(square),
  ),
  "The target waits: the search stops only when it is taken out.": (facts) =>
    waits(facts, facts.target),
  "Layer {N}: look at every square {M} from the (start|target).": (facts, layer, count, side) =>
    layer === count &&
    (facts.isFast
      ? facts.moves[side].get(facts.after.taken.square) === count
      : takes(facts, squaresAt(facts.moves[side], count))),
  "Take the squares that wait at depth {N}.": ({ after }, depth) => after.taken.depth === depth,
  "(?:The squares that they discover|Those that they add) wait their turn.": ({ nature }) =>
    !nature.hasStack,
  "The sides take turns after every square, without finishing their layers.": ({ before, after }) =>
    before.taken === after.taken || before.taken?.side !== after.taken.side,

  "Take {S}: its cost, {N}, is the lowest.": (facts, square, cost) =>
    takes(facts, [square]) &&
    facts.least.get(square) === cost &&
    isLowest(facts, ({ depth }) => depth, cost),
  "Take {S}: its estimate, {N}, is the lowest.": (facts, square, estimate) =>
    takes(facts, [square]) &&
    facts.estimate(square) === estimate &&
    isLowest(facts, (entry) => facts.estimate(entry.square), estimate),
  "Take {S}: {N} \\+ (?:{N} × )?{N} = {N} is the lowest total.": (
    facts,
    square,
    cost,
    times = 1,
    estimate,
    sum,
  ) =>
    takes(facts, [square]) &&
    cost === facts.before.depths.get(square) &&
    estimate === facts.estimate(square) &&
    cost + times * estimate === sum &&
    isLowest(facts, (entry) => total(facts, entry), sum),
  "Take every square that costs {N} to reach.": (facts, cost) =>
    facts.isFast
      ? facts.least.get(facts.after.taken.square) === cost
      : takes(facts, squaresAt(facts.least, cost)),
  "Take squares for as long as the lowest estimate is {N}.": (facts, estimate) =>
    takesOnly(facts, ({ square }) => facts.estimate(square) === estimate),
  "Take (?:the squares whose (?:depth|cost) \\+ estimate|squares for as long as the lowest total) is {N}(?:, (?:the deepest|those with the least estimate) first)?.":
    (facts, sum) => takesOnly(facts, (event) => total(facts, event) === sum),

  "Enter {S}, at depth {N}.": ({ after: { stack }, isLegal }, square, depth) =>
    stack.length === depth + 1 &&
    stack[depth] === square &&
    (depth === 0 || isLegal(stack[depth - 1], square)),
  "Turn back from {L}.": (facts, names) =>
    listed(names).every(
      (name) =>
        facts.before.stack.includes(name) &&
        kind(facts, "leave").some(({ square }) => square === name),
    ),
  "That is past the {M} worth trying: prune it.": ({ after, bound }, most) =>
    most === Math.min(bound, after.best - 1) && after.stack.length - 1 > most,
  "It is the target, by the best path so far.": ({ after, target }) =>
    after.stack.at(-1) === target && after.stack.length - 1 < after.best,
  "It is the target.": ({ after, target }) => after.stack.at(-1) === target,
  "A better path: {M}. Only shorter ones matter now.": ({ before, after }, count) =>
    count === after.stack.length - 1 && count < before.best,
  "Trying every path of up to {M}. One move further, or at a dead end, it turns back.": (
    { after, bound },
    most,
  ) => most === Math.max(0, Math.min(bound, after.best - 1)),
  "A round begins, with a limit of {M}.": ({ after }, limit) =>
    after.stack.length === 1 && limit === after.rounds - 1,
  "That is the limit, so go no further.": ({ after }) => after.stack.length === after.rounds,
  "Trying every path of up to {M}, from the beginning. If none arrives, the limit goes up by one.":
    ({ after }, limit) => limit === after.rounds - 1,
  "No path of {M} or fewer arrives. Raise the limit, and start again.": (facts, limit) =>
    fewest(facts) > limit && limit === facts.after.rounds - 1,
  "Going as deep as it can. At a dead end it turns back, just far enough to go on.": ({ nature }) =>
    nature.hasStack,
  "{S} is a dead end: no move from it reaches a new square. Turn back.": (
    { onward, after },
    square,
  ) => onward(square).every((next) => after.depths.has(next)),

  "{S} reaches the target.": ({ isLegal, target }, square) => isLegal(square, target),
  "The target is taken out.": ({ after, target }) => after.taken.square === target,
  "The two sides meet at {S}: {N} \\+ {N} = {N}.": ({ moves, nature }, square, one, other, sum) =>
    one + other === sum &&
    (nature.isMistake || (moves.start.get(square) === one && moves.target.get(square) === other)),
  "(?:Every shorter path has been ruled out|The earlier rounds ruled out every shorter path).": (
    facts,
  ) => facts.path.length - 1 === fewest(facts),
  "The stack is the path.": ({ after, path }) => after.stack.join() === path.join(),
  "{M}: {P}.": (facts, count, path) =>
    isPath(facts, path) && isWhole(path, count) && (!facts.isExact || count === fewest(facts)),
  "Cost {N}, in {M}: {P}.": (facts, cost, count, path) =>
    isPath(facts, path) &&
    isWhole(path, count) &&
    costs(facts, path, cost) &&
    (!facts.isExact || cost === facts.least.get(facts.target)),
  "It answers {N}, which is right.": (facts, count) => count === fewest(facts),
  "It answers {N}; the true answer is {N}.": (facts, claim, truth) =>
    claim !== truth && truth === fewest(facts),
  "It answers {M}.": (facts, claim) =>
    claim === last(facts, "done").moves && claim === facts.path.length - 1,
  "It answers {M}, which is wrong. Its own path has {M}: {P}.": (facts, claim, count, path) =>
    claim === last(facts, "done").moves &&
    claim !== fewest(facts) &&
    isPath(facts, path) &&
    isWhole(path, count),
  "Its path: {P}.": isPath,
  "Its path costs {N}: {P}.": (facts, cost, path) =>
    isPath(facts, path) && costs(facts, path, cost),
  "As it happens, no way is (?:shorter|cheaper).": (facts) =>
    costs(facts, facts.path.join(" → "), facts.least.get(facts.target)),
  "The shortest way takes {M}.": (facts, count) =>
    count === fewest(facts) && count < facts.path.length - 1,
  "The cheapest way costs {N}.": ({ least, target }, cost) => cost === least.get(target),
  [`The (?:queue|open list) is empty: ${NO_WAY}`]: isEmpty("start"),
  [`The (start|target)’s queue is empty, and it never met the other side: ${NO_WAY}`]: (
    facts,
    side,
  ) => isEmpty(side)(facts),
  [`(?:The stack is empty|Every path has been tried to its end): ${NO_WAY}`]: (facts) =>
    facts.after.stack.length === 0 && hasNoWay(facts),
  [`No path is as long as the limit of {M}: ${NO_WAY}`]: (facts, limit) =>
    facts.after.deepest < limit && hasNoWay(facts),
  "The (?:queue|open list) is empty: every square that can be reached has been looked at.": ({
    after,
    least,
  }) => after.waiting.start.length === 0 && after.depths.size === least.size,
  "No path of {M} or fewer. There may be a longer one: raise the bound.": (facts, most) =>
    fewest(facts) > most,
};

export const PATTERNS = Object.entries(CLAIMS).map(([words, holds]) => ({
  words,
  pattern: new RegExp(
    `^${words.replace(/\{(\w)\}/g, (_, part) => PARTS[part]).replace(/\.(?= |$)/g, "\\.")}(?: |$)`,
  ),
  holds,
}));

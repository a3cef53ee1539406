export const en = {
  title: "Paste a grid",
  grid: "Grid",
  forms:
    "Rows of 0 and 1; a maze of # and dots, with S for the start and T for the target; or digits up to 9 for costs, where 0 is a wall.",
  walls: (digit: number) => `${digit} is a wall`,
  apply: "Put it on the board",
  read: (files: number, ranks: number) => `The board is now your ${files}×${ranks} grid.`,
  fourWay: "Move 4-way",
};

export const en = {
  toolNames: {
    share: "Share",
    lessons: "Lessons",
    worksheet: "Worksheet",
    judge: "Judge",
    write: "Write",
    grid: "Paste a grid",
  },
  noWriteOffline:
    "Write will not run in the saved file, since Python cannot start from one. For that, hand out the link.",
  reach: {
    computer:
      "Nobody else can open this address: it works only on this computer. Send a picture, or this page in one file.",
    network: "This address is private: nobody outside your network can open it.",
  },
  systems: {
    chess: "Chess: a1",
    xy0: "(x, y) from 0",
    xy1: "(x, y) from 1",
    rc0: "(row, column) from 0",
    rc1: "(row, column) from 1",
    yx0: "(y, x) from 0",
    yx1: "(y, x) from 1",
    centred: "(x, y) from the centre",
  },
};

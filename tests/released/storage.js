// What releases left in a browser's storage, and in a saved file.

/** From when there could be only one lesson. */
export const ONE_DRAFT = {
  "knight-moves-lesson": "# My class\nfrom=b2&to=g7&marks=d4&step=3 | Three steps in",
};

export const LIBRARY = {
  "knight-moves-chosen-lesson": "knight-moves-lesson:1798682130531-fwyn885e24d",
  "knight-moves-lesson":
    "# Why a queue?\nfrom=a1&to=b2&task=route | Who can get there?\nfrom=h1&to=f4&task=layers | Your turn.\nwrite=bfs | Now write it",
  "knight-moves-lesson:1798682130531-fwyn885e24d":
    '# Week two\nfrom=b4&to=g4&piece=wazir&costs=d1-e6%3D5&algorithm=dijkstra&grain=layer&step=2&until=2 | Cheapest first.\nsize=5&task=priority&seed=1 | "Who" is <next>?',
  "knight-moves-lesson:1798682134055-sa7cecmli6a":
    "# 第三周\nto=z9 | 有错的一行\n\nfrom=c3&to=f8&marks=d4+b2%3Ec4:red | 看这里",
};

export const CODE = {
  "knight-moves:write:astar:code":
    "def shortest(board, start, target):\n    # My astar\n    return len(board.moves(start))\n",
  "knight-moves:write:bfs:code":
    "def shortest(board, start, target):\n    # My bfs\n    return len(board.moves(start))\n",
  "knight-moves:write:bfs:earlier":
    "def shortest(board, start, target):\n    # 第一次\n    return 0\n",
  "knight-moves:write:bidirectional:code":
    "def shortest(board, start, target):\n    # My bidirectional\n    return len(board.moves(start))\n",
  "knight-moves:write:dijkstra:code":
    "def shortest(board, start, target):\n    # My dijkstra\n    return len(board.moves(start))\n",
};

/** "Save as one file", without the script's body. */
export const SAVED_PAGE =
  '<!doctype html>\n<meta charset="utf-8">\n<script id="opener" data-link="length=163&amp;lesson=%23+Week+two%0Afrom%3Db4%26to%3Dg4%26piece%3Dwazir%26costs%3Dd1-e6%253D5%26algorithm%3Ddijkstra%26grain%3Dlayer%26step%3D2%26until%3D2+%7C+Cheapest+first.%0Asize%3D5%26task%3Dpriority%26seed%3D1+%7C+%22Who%22+is+%3Cnext%3E%3F&amp;slide=1"></script>\n';

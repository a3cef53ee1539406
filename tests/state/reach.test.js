// Who can open the page's address. Nothing here is requested.

import assert from "node:assert/strict";
import { test } from "node:test";
import { limitedReach } from "../../www/src/shell/reach.js";

test("an address is this computer's, a private network's, or everyone's", () => {
  for (const [reach, ...hosts] of [
    ["computer", "localhost:8000", "app.localhost", "127.0.0.1", "127.8.0.1", "0.0.0.0", "[::1]"],
    ["network", "192.168.1.5", "10.0.0.2", "172.31.0.1", "[fd00::1]", "lab", "teacher.local"],
    [
      undefined,
      "example.org",
      "localhost.example.org",
      "127.example.org",
      "192.0.2.1",
      "[2001:db8::1]",
    ],
  ])
    for (const host of hosts) assert.equal(limitedReach(new URL(`http://${host}/`)), reach, host);
  assert.equal(limitedReach(new URL("file:///lessons/index.html")), "computer");
});

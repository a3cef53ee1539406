// Learners' programs in a real Python. It is slow to start, so these share one process.

import "./write/verdicts.js";
import "./write/limits.js";
import "./write/drawing.js";
import "./write/grid.js";
import "./write/faults.js";
import "./write/desk.js";

// The classic script exports nothing. It defines the element, which this tells TypeScript.

import "./src/index.js";

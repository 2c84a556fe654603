// The entry of ucb-demo.js, whose exports become the global UcbDemo.

import "./register";

export { average, run, theory } from "./engine/interface";

// The entry of the npm package. In a browser it also defines the elements.

export { average, run, theory } from "./engine/interface";

if ("customElements" in globalThis) void import("./register");

import { DemoElement } from "./element";
import { QuestionElement } from "./question";

// A page may include the script twice.
if (!customElements.get("ucb-demo")) {
  customElements.define("ucb-demo", DemoElement);
  customElements.define("ucb-question", QuestionElement);
}

// The host's page. Each form says how the night stood when it was sent, so that an old page changes nothing.
import { $, all } from "../../dom.js";
import { keepUp } from "./board.js";

keepUp(2000, () => {
  for (const field of all("[name=draws]", HTMLInputElement)) field.value = $("now").dataset.draws ?? "";
});

import { keepUp } from "./board.js";

keepUp(2000);

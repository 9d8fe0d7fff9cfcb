import { offer } from "../load.ts";
import { searchOver } from "../search/engine.ts";

offer("search", searchOver);

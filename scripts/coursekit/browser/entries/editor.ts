import { offer } from "../load.ts";
import { openEditor } from "../runner/editor.ts";

offer("editor", openEditor);

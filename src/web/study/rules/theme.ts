// The rules pages' one script. Without it they follow the phone's theme.

import type { Prefs } from "../../platform/prefs.ts";
import { readSaved } from "../../platform/saved.ts";

document.documentElement.dataset.theme = readSaved<Prefs>("prefs")?.theme;

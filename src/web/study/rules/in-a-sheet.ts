// The rules as a part that loads on demand. As plain pages they link to their stylesheet instead.

import { addStyles } from "../../platform/on-demand.ts";
import styles from "./rules.css?inline";

addStyles(styles);

export { Rules } from "./Rules.tsx";

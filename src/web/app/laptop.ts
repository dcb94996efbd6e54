import { signal } from "@preact/signals";

/** The same query is in `layout.css`. */
const wide = matchMedia("(orientation: landscape) and (min-width: 75rem) and (min-height: 34rem)");

/** There is room for the people and scores beside the board. */
export const isLaptop = signal(wide.matches);

wide.onchange = () => {
  isLaptop.value = wide.matches;
};

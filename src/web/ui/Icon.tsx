import type { VNode } from "preact";

const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  invite: "M13 8a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0M3 20c0-7 13-7 13 0M19 7v6M16 10h6",
  share: "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  chat: "M4 20l1.2-4A8 8 0 1 1 8 18.8zM9.5 9c0 3 2.5 5.5 5.5 5.5",
  smile: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M8.5 14c1.5 2.5 5.5 2.5 7 0M9 9.5v.5M15 9.5v.5",
  crown: "M4 18L3 7l5.5 4L12 5l3.5 6L21 7l-1 11z",
  bell: "M5 17h14l-2-3v-4a5 5 0 0 0-10 0v4zM10 20h4",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  equal: "M6 9h12M6 15h12",
  book: "M12 6c-2-1.5-5-2-9-2v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2v14",
  mic: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 18v3",
  micOff: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 18v3M4 3l16 18",
  next: "M9 5l7 7-7 7",
  previous: "M15 5l-7 7 7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  undo: "M8 4L4 8l4 4M4 8h10a6 6 0 0 1 0 12H8",
  bulb: "M9 17v-2a6.5 6.5 0 1 1 6 0v2zM10 21h4",
  computer: "M4 8h16v12H4zM12 8V4M9 13v2M15 13v2",
  two: "M12 12a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0 4.5 4.5 0 1 0 9 0 4.5 4.5 0 0 0-9 0",
  list: "M9 7h11M9 12h11M9 17h11M4 7h1M4 12h1M4 17h1",
  graph: "M3 17l6-9 5 8 7-10",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

// What the room's screen draws of the evening. `entry.ts` loads this file.

import "./evening.css";

export { Questions } from "./notices.tsx";
export { Strip } from "./Strip.tsx";
export { Series, WhichPoints } from "./scores.tsx";
export { rewordStatus } from "./status.ts";
export { WatcherAction } from "./WatcherAction.tsx";

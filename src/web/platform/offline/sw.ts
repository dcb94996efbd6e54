// The service worker.

import { openNotifiedPage } from "./notifications.ts";
import { serveWithoutNetwork } from "./precache.ts";

serveWithoutNetwork();
openNotifiedPage();

// The service worker.

import { showPushedAlerts } from "./alerts.ts";
import { openNotifiedPage } from "./notifications.ts";
import { serveWithoutNetwork } from "./precache.ts";

serveWithoutNetwork();
openNotifiedPage();
showPushedAlerts();

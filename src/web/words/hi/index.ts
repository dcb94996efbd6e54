import common from "./common.ts";
import crowd from "./crowd.ts";
import door from "./door.ts";
import host from "./host.ts";
import refusals from "./refusals.ts";
import table from "./table.ts";

export default { ...common, ...crowd, ...door, ...host, ...refusals, ...table };

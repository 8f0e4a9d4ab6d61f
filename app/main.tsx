import "../workers/jitless.ts";
import "./style/base.css";
import "./style/controls.css";
import "./style/builder.css";
import "./style/result.css";
import "./style/views.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { followAddress } from "./state/address.ts";
import { guardUnstoredWork } from "./state/backup.ts";
import { watchPersistence } from "./state/persistence.ts";
import { watchUpdates } from "./state/updates.ts";

guardUnstoredWork();
watchPersistence();
void watchUpdates();
addEventListener("hashchange", followAddress);
void followAddress().then(() => render(<App />, document.getElementById("app") as HTMLElement));

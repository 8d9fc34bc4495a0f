import type { App } from "./app/app";
import type { Coach } from "./coach/coach";
import type { Late } from "./late";
import type { Dialog } from "./panels/dialog";
import type { Library } from "./store/library";

/** What the panels work with. */
export interface Services {
  app: App;
  coach: Coach;
  dialog: Dialog;
  library: Library;
  late: Late;
}

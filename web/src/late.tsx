// All that is not the first screen. It is a bundle of its own, loaded on first use.

import "./board/arrows.css";
import "./panels/panels.css";
import "./panels/history.css";
import "./panels/setup.css";
import "./coach/coach.css";
import "./viewer/viewer.css";
import "uplot/dist/uPlot.min.css";
import type { App } from "./app/app";
import { Autoplay } from "./coach/autoplay";
import { Coach } from "./coach/coach";
import { hints } from "./coach/hints";
import { Dialog } from "./panels/dialog";
import { saveFile } from "./panels/handover";
import { importFiles } from "./panels/importing";
import { Menu } from "./panels/menu";
import { openShare } from "./panels/share";
import type { Services } from "./services";
import { Library } from "./store/library";
import { today } from "./text/format";
import { openViewer } from "./viewer/viewer";

export interface Late {
  menu(): void;
  hint(): Promise<void>;
  autoplay(): Promise<void>;
  review(): Promise<void>;
  share(back?: () => void): Promise<void>;
  importGames(...files: Blob[]): Promise<void>;
  exportAll(): Promise<void>;
}

export function start(app: App): Late {
  const coach = new Coach();
  const autoplay = new Autoplay(app, coach);
  const late: Late = {
    menu: () => services.dialog.show(<Menu {...services} />),
    hint: hints(app, coach, () => autoplay.start()),
    autoplay: () => autoplay.start(),
    review: () => openViewer(services, app.play.game.state.id, { review: true }),
    share: (back) => openShare(services, app.play.game.state.id, back),
    importGames: (...files) => importFiles(services, files),
    exportAll: async () =>
      saveFile(`twenty48-backup-${today()}.t48`, await services.library.backup()),
  };
  const services: Services = {
    app,
    coach,
    late,
    dialog: new Dialog(app),
    library: new Library(app),
  };
  return late;
}

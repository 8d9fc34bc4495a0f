import type { JSX } from "preact";
import type { Services } from "../services";
import { t } from "../text/translate";
import { borrowGame } from "./borrow";
import { dailyResult } from "./daily";
import { addressOf, saveFile, shareFile, shareText } from "./handover";
import { Panel } from "./panel";

function Offer({
  label,
  about,
  onClick,
}: {
  label: string;
  about: string;
  onClick(): void;
}): JSX.Element {
  return (
    <button type="button" class="offer" onClick={onClick}>
      {label}
      <span class="faint">{about}</span>
    </button>
  );
}

export async function openShare(services: Services, id: string, back?: () => void): Promise<void> {
  const { app, dialog, library } = services;
  const game = await borrowGame(services, id);
  if (!game) return;
  const { size, score, origin } = game.state;
  const [links, text] = [game.links(), game.text()];
  game.release();
  const result =
    origin === "daily" ? await library.list().then(() => dailyResult(services, id)) : undefined;
  const name = `twenty48-${size}-${score}.t48`;
  const linking = (fragment: string) => (): void =>
    void shareText(app, { url: addressOf(fragment) });
  dialog.show(
    <Panel title={t("Share")} dialog={dialog} back={back}>
      {result && (
        <Offer
          label={t("Share my result")}
          about={t("Today's score and your streak")}
          onClick={() => shareText(app, { text: result })}
        />
      )}
      {links.seed && (
        <Offer
          label={t("The seed")}
          about={t("A link that deals the same tiles from the start")}
          onClick={linking(links.seed)}
        />
      )}
      <Offer
        label={t("This position")}
        about={t("A link to the board as it is now")}
        onClick={linking(links.position)}
      />
      <Offer
        label={t("The whole game")}
        about={links.game ? t("A link with every move") : t("As a file: it is too long for a link")}
        onClick={links.game ? linking(links.game) : () => shareFile(name, text)}
      />
      <Offer label={t("Export as a file")} about={name} onClick={() => saveFile(name, text)} />
    </Panel>,
  );
}

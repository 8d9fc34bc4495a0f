import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Answer, LibraryExports } from "../../core/types";
import { today } from "../../i18n/format";
import { t } from "../../i18n/translate";
import type { Feature } from "../../shell/feature";
import type { Needs } from "../../shell/services";
import { Offer } from "../../ui/actions";
import { resultToShare } from "../../ui/daily-text";
import { addressOf, saveFile, shareFile, shareText } from "../../ui/handover";
import { Panel } from "../../ui/panel";
import { useLoaded } from "../../ui/use-loaded";
import { pictureOf } from "./picture";

type ShareNeeds = Needs<"library" | "records" | "daily" | "notices" | "router">;

/** It is all made beforehand, because a browser allows sharing only straight after a tap. */
interface Shareable {
  name: string;
  record: string;
  links: Answer<LibraryExports["links"]>;
  picture: Blob | null;
  dailyResult?: string;
}

async function prepare(needs: ShareNeeds, id: string): Promise<Shareable | null> {
  const game = await needs.library.borrow(id);
  if (!game) return null;
  const { state } = game;
  const record = game.text();
  game.release();
  const standing = state.daily ? await needs.daily.standing(today()) : undefined;
  const result = standing?.results.find(({ date }) => date === state.daily);
  return {
    name: `twenty48-${state.size}-${state.score}`,
    record,
    links: needs.records.links(record),
    picture: await pictureOf(state),
    dailyResult: standing && result && resultToShare(result, standing.streak),
  };
}

function Offers({ game, notices }: Needs<"notices"> & { game: Shareable }): JSX.Element {
  const { name, record, links, picture, dailyResult } = game;
  const linking = (fragment: string) => (): Promise<void> =>
    shareText(notices, { url: addressOf(fragment) });
  const asFile = (): Promise<void> =>
    shareFile(new File([record], `${name}.t48.txt`, { type: "text/plain" }), `${name}.t48`);
  return (
    <>
      {dailyResult && (
        <Offer
          icon="calendar"
          label={t("Share my result")}
          about={t("That day's score and your streak")}
          onClick={() => shareText(notices, { text: dailyResult })}
        />
      )}
      {picture && (
        <Offer
          icon="picture"
          label={t("A picture")}
          about={t("The board and the score")}
          onClick={() => shareFile(new File([picture], `${name}.png`, { type: picture.type }))}
        />
      )}
      {links.seed && (
        <Offer
          icon="again"
          label={t("The seed")}
          about={t("A link that deals the same tiles from the start")}
          onClick={linking(links.seed)}
        />
      )}
      <Offer
        icon="grid"
        label={t("This position")}
        about={t("A link to the board as it is now")}
        onClick={linking(links.position)}
      />
      <Offer
        icon="list"
        label={t("The whole game")}
        about={links.game ? t("A link with every move") : t("As a file: it is too long for a link")}
        onClick={links.game ? linking(links.game) : asFile}
      />
      <Offer
        icon="box"
        label={t("Export as a file")}
        about={`${name}.t48`}
        onClick={() => saveFile(`${name}.t48`, record)}
      />
    </>
  );
}

function SharePanel({ id, ...needs }: ShareNeeds & { id: string }): JSX.Element {
  const [game] = useLoaded(() => prepare(needs, id));
  useEffect(() => {
    if (game === null) needs.router.back();
  }, [game]);
  return <Panel title={t("Share")}>{game && <Offers game={game} notices={needs.notices} />}</Panel>;
}

export function share(needs: ShareNeeds): Feature {
  return { panels: { "share/*": ({ args: [id] }) => <SharePanel {...needs} id={id} /> } };
}

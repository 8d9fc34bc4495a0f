import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Services } from "../services";
import type { Choices } from "../store/settings";
import { t } from "../text/translate";
import { Select, Switch } from "./fields";
import { Panel } from "./panel";

export function SettingsPanel({ app, dialog, late }: Services): JSX.Element {
  const [values, setValues] = useState({ ...app.settings.values });
  const set = <Name extends keyof Choices>(name: Name, value: Choices[Name]): void => {
    app.settings.set(name, value);
    setValues({ ...app.settings.values });
    if (name === "rule") void app.play.changeSize(app.play.game.state.size);
  };
  const choice = <Name extends keyof Choices>(
    name: Name,
    label: string,
    options: [Choices[Name], string][],
  ): JSX.Element => (
    <Select
      label={label}
      value={values[name]}
      options={options}
      onChange={(value) => set(name, value)}
    />
  );
  const automatic: ["auto", string] = ["auto", t("Automatic")];
  return (
    <Panel title={t("Settings")} dialog={dialog} back={late.menu}>
      {choice("language", t("Language"), [automatic, ["en", "English"], ["zh", "简体中文"]])}
      {choice("theme", t("Theme"), [
        automatic,
        ["classic", t("Classic")],
        ["dark", t("Dark")],
        ["contrast", t("High contrast")],
      ])}
      {choice("motion", t("Animation"), [
        automatic,
        ["slow", t("Slow")],
        ["normal", t("Normal")],
        ["fast", t("Fast")],
        ["off", t("Off")],
      ])}
      {choice("rule", t("Spawn rule"), [
        ["standard", t("Standard")],
        ["even", t("Even")],
      ])}
      <p class="faint">
        {t(
          "A new tile is a 4 one time in ten under Standard, and half the time under Even. Each rule keeps its own games and bests.",
        )}
      </p>
      <Switch
        label={t("Hide undo and hints")}
        isOn={values.help === "hidden"}
        onChange={(isOn) => set("help", isOn ? "hidden" : "shown")}
      />
      <Switch
        label={t("Show direction buttons")}
        isOn={values.pad === "shown"}
        onChange={(isOn) => set("pad", isOn ? "shown" : "hidden")}
      />
    </Panel>
  );
}

import { render } from "preact";
import "./styles/tokens.css";
import "./styles/themes.css";
import "./styles/base.css";
import "./styles/controls.css";
import { t } from "./i18n";
import { loadLanguage } from "./i18n/catalogue";
import { App } from "./shell/App";
import { warnOfLongPaste } from "./shell/long-paste";
import { applyTheme } from "./shell/settings";
import { reloadIfUpgraded } from "./shell/upgrade";

// Otherwise the page is left as it came, saying that the browser is too old.
if (CSS.supports("selector(:has(a)) and (height: 1dvh)")) {
  document.getElementById("too-old")?.remove();
  // Vite reports every lazy import that fails, be it of code, styles or messages.
  addEventListener("vite:preloadError", reloadIfUpgraded);
  addEventListener("paste", warnOfLongPaste);
  applyTheme();
  loadLanguage(navigator.languages).then((language) => {
    document.documentElement.lang = language;
    document.title = t("app.name");
    render(<App />, document.getElementById("app") as HTMLElement);
  });
}

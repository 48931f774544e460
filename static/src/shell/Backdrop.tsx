import type { ComponentChildren } from "preact";
import { Logo } from "../art/Logo";
import { Poster } from "../art/Poster";
import { list, t, tIn } from "../i18n";
import { TITLES } from "../titles";
import { titleName } from "../titles/names";
import { Link } from "./router";
import { SettingsButton } from "./Settings";

/** The frame of the pages before a game: the poster, the name and the credit. */
export function Backdrop({ class: kind, children }: { class: string; children: ComponentChildren }) {
  return (
    <div class={`backdrop ${kind}`}>
      <Poster />
      <header>
        <Link href="/" class="brand">
          <Logo />
          {t("app.name")}
        </Link>
        <SettingsButton />
        <p class="tagline">{t("home.tagline", { titles: list(TITLES.map(({ id }) => titleName(id))) })}</p>
      </header>
      <main>{children}</main>
      <footer>
        {[t("home.credit"), ...TITLES.map(({ id }) => tIn(id, "title.credit", ""))].join(" ")}{" "}
        <a href="/docs">{t("home.api")}</a>
      </footer>
    </div>
  );
}

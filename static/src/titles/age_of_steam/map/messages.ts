import { list, titleMessages } from "../../../i18n";
import { cubesOf } from "../art/City";
import main from "../locales/en.json";
import map from "../locales/map/en.json";
import type { CityView } from "../types";

export const t = titleMessages("age_of_steam", { main, map });

export function cityName({ name, color }: Pick<CityView, "name" | "color">): string {
  return color ? t("sun.city", { name, color: t(`color.${color}`) }) : t("sun.blank_city");
}

export function cubesName(counts: CityView["cubes"]): string {
  const colors = [...new Set(cubesOf(counts))];
  const each = colors.map((color) => t("sun.cubes", { count: counts[color], color: t(`color.${color}`) }));
  return each.length > 0 ? list(each) : t("sun.no_cubes");
}

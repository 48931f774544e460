import { imageLabel } from "../../../table/Player";
import { CubeIcon } from "../art/Cube";
import { t } from "../messages";
import { useTable } from "../model";

/** Each city's column of cubes to come. */
export function Production() {
  const table = useTable();
  return (
    <div class="sun-chart">
      <ul class="production" aria-label={t("goods.label")}>
        {table.view.value.cities.map(
          ({ name, color, column, hex }) =>
            name &&
            color && (
              <li key={name} {...table.pointing({ hexes: [hex] })}>
                <b data-color={color} {...imageLabel(t("goods.city", { name, color: t(`color.${color}`) }))}>
                  {name}
                </b>
                {column.map((cube, index) => (
                  <CubeIcon key={index} color={cube} />
                ))}
                {column.length === 0 && <span class="visually-hidden">{t("goods.empty")}</span>}
              </li>
            ),
        )}
      </ul>
      <p>{t("goods.about")}</p>
    </div>
  );
}

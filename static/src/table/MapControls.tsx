import type { ComponentChildren, RefObject } from "preact";
import { t } from "../i18n";
import { type Camera, ZOOM_STEP } from "./camera";
import "./map-window.css";
import "./map-tools.css";

interface Props {
  camera: RefObject<Camera | null>;
  /** The map's own tools. */
  children?: ComponentChildren;
}

/** The buttons in a map's corner. */
export function MapControls({ camera, children }: Props) {
  const buttons = [
    { label: t("map.zoom_in"), icon: "M4 10h12M10 4v12", press: () => camera.current?.zoomBy(ZOOM_STEP) },
    { label: t("map.zoom_out"), icon: "M4 10h12", press: () => camera.current?.zoomBy(1 / ZOOM_STEP) },
    {
      label: t("map.zoom_fit"),
      icon: "M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4",
      press: () => camera.current?.fit(),
    },
  ];
  return (
    <div class="map-controls">
      <div class="map-zoom">
        {buttons.map(({ label, icon, press }) => (
          <button key={icon} type="button" aria-label={label} title={label} onClick={press}>
            <svg viewBox="0 0 20 20" aria-hidden="true">
              <path d={icon} />
            </svg>
          </button>
        ))}
      </div>
      {children}
    </div>
  );
}

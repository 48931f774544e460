import { call } from "../api/http";
import type { Schemas } from "../api/types";
import { setting } from "../shell/settings";
import { recall } from "../shell/storage";

/** A browser that cannot reach its push service may never answer. */
const SUBSCRIBE_MS = 10_000;

/** With `tab`, push could not be had, and alerts come only from an open page. */
export const alerts = setting<"off" | "tab" | "push">("alerts", "off");

// The switch is often in another tab than the game.
addEventListener("storage", ({ key }) => {
  if (key === "alerts") alerts.value = recall("alerts") ?? "off";
});

/** Why this browser can show no alert at all. */
export function obstacle(): "needs_https" | "unsupported" | "blocked" | null {
  if (!isSecureContext) return "needs_https";
  if (!("Notification" in window && "serviceWorker" in navigator)) return "unsupported";
  return Notification.permission === "denied" ? "blocked" : null;
}

export function alertsOn(): boolean {
  return alerts.value !== "off" && !obstacle() && Notification.permission === "granted";
}

export async function worker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register("/sw.js");
  return navigator.serviceWorker.ready;
}

export async function turnOn(): Promise<void> {
  if ((await Notification.requestPermission()) === "granted") alerts.value = await bestOnOffer();
}

export async function turnOff(): Promise<void> {
  await call("DELETE", "/players/me/push");
  await forgetAlerts();
}

/** For when this browser stops being a player: their alerts must not go on coming here. */
export async function forgetAlerts(): Promise<void> {
  alerts.value = "off";
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    await (await registration?.pushManager.getSubscription())?.unsubscribe();
  } catch {
    // A browser without workers or push has no subscription to end.
  }
}

let renewed = false;

/** Browsers replace subscriptions when they please, so each visit tells the server the present one. */
export async function renew(): Promise<void> {
  if (renewed || !alertsOn()) return;
  renewed = true;
  const best = await bestOnOffer();
  if (alertsOn()) alerts.value = best;
}

/** The server keeps a subscription with the device's token, and signing in may have brought a new token. */
export function resubscribe(): Promise<void> {
  renewed = false;
  return renew();
}

function bestOnOffer(): Promise<"tab" | "push"> {
  return new Promise((resolve) => {
    setTimeout(() => resolve("tab"), SUBSCRIBE_MS);
    subscribe().then(
      () => resolve("push"),
      () => resolve("tab"),
    );
  });
}

async function subscribe(): Promise<void> {
  const [{ pushManager }, { key }] = await Promise.all([
    worker(),
    call<Schemas["PushKey"]>("GET", "/push-key"),
  ]);
  const ask = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const subscription = await ask().catch(async (error) => {
    // The browser holds one made with another key: the server has a new database.
    if (error.name !== "InvalidStateError") throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return ask();
  });
  await call("PUT", "/players/me/push", subscription.toJSON());
}

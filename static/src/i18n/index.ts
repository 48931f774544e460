/** Formats messages, lists and numbers in the player's language. */
import { IntlMessageFormat } from "intl-messageformat";
import type { ComponentChildren } from "preact";
import type { Reason } from "../api/types";
import main from "../locales/en.json";
import { addPart, findMessage, locale, type Messages, SHELL } from "./catalogue";
import { PSEUDO_LOCALE, pseudoMessage, pseudoText } from "./pseudo";

type Values = Record<string, unknown>;
/** Each part's English, under the name of its folder. */
type Parts = Record<string, Messages>;
type KeyIn<Own extends Parts> = { [Name in keyof Own]: keyof Own[Name] & string }[keyof Own];
/** It takes the keys of some parts, and those of the shell's main part. */
type Translate<Own extends Parts> = (key: KeyIn<Own> | keyof typeof main, values?: Values) => string;
/** The type of a `t` whose values may be elements. */
export type RichText<T extends (key: never) => string> = (
  key: Parameters<T>[0],
  values?: Values,
) => ComponentChildren;

const formats = new Map<string, IntlMessageFormat>();
let currentTitle = SHELL;

/** Adds parts to a title's catalogue, and returns the `t` that reads them. */
export function titleMessages<Own extends Parts>(title: string, parts: Own): Translate<Own> {
  for (const [name, messages] of Object.entries(parts)) addPart(title, name, messages);
  return (key, values) => tIn(title, key, key, values);
}

export function shellMessages<Own extends Parts>(parts: Own): Translate<Own> {
  return titleMessages(SHELL, parts);
}

export const t = shellMessages({ main });
export const rich: RichText<typeof t> = t;

/** Says which title the page is about, and so where `tOr` and `explain` look first. */
export function setCurrentTitle(title: string | undefined): void {
  currentTitle = title ?? SHELL;
}

/** A title's message, which its catalogue and the shell's may both lack. */
export function tIn(title: string, key: string, fallback: string, values?: Values): string {
  const text = findMessage(title, key);
  if (text === undefined) return fallback;
  let message = formats.get(`${locale} ${text}`);
  if (!message) {
    message = new IntlMessageFormat(text, locale, undefined, { ignoreTag: true });
    if (locale === PSEUDO_LOCALE) message = new IntlMessageFormat(pseudoMessage(message.getAst()), locale);
    formats.set(`${locale} ${text}`, message);
  }
  return message.format<unknown>(values) as string;
}

/** A message named by something that the server sent, which the catalogues may not know. */
export function tOr(key: string, fallback: string, values?: Values): string {
  return tIn(currentTitle, key, fallback, values);
}

/** Text whose English comes from the server, such as an event card's. Any other language has it under this key. */
export function tSupplied(key: string, english: string): string {
  return tOr(key, locale === PSEUDO_LOCALE ? pseudoText(english) : english);
}

export function explain(reason: Reason, values?: Values): string {
  return tOr(`error.${reason.code}`, reason.detail, { ...reason.params, ...values });
}

export function list(items: readonly string[]): string {
  return new Intl.ListFormat(locale).format(items);
}

export function number(value: number, options?: Intl.NumberFormatOptions): string {
  return new Intl.NumberFormat(locale, options).format(value).replace("-", "−");
}

export function signed(points: number): string {
  return number(points, { signDisplay: "exceptZero" });
}

import { expect, test } from "vitest";
import { inWords, paymentAfterTap, ranked } from "./payments";

const HAND = { red: 5, blue: 2, locomotive: 2 };
const WAYS = [
  { red: 2 },
  { blue: 2 },
  { red: 1, locomotive: 1 },
  { blue: 1, locomotive: 1 },
  { locomotive: 2 },
];

test("the first payment spares locomotives and long suits, except in a tunnel", () => {
  expect(ranked(WAYS, HAND, false)[0]).toEqual({ blue: 2 });
  expect(ranked(WAYS, HAND, true)[0]).toEqual({ red: 2 });
});

test("a tap on a card moves to its colour, or adds a locomotive", () => {
  expect(paymentAfterTap(WAYS, { red: 2 }, "blue")).toEqual({ blue: 2 });
  expect(paymentAfterTap(WAYS, { blue: 2 }, "locomotive")).toEqual({ blue: 1, locomotive: 1 });
  expect(paymentAfterTap(WAYS, { locomotive: 2 }, "locomotive")).toBeUndefined();
  expect(paymentAfterTap(WAYS, { red: 2 }, "green")).toBeUndefined();
});

test("a payment in words", () => {
  expect(inWords({ locomotive: 2, red: 1, blue: 0 })).toBe("1 red and 2 locomotives");
});

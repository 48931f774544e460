/** The oldest browsers that the client supports, by their names in MDN's compatibility data. */
export const FLOOR = {
  // The last iOS for an iPhone of 2015 is 15.8, so every iPhone since then can reach this.
  safari: "15.4",
  safari_ios: "15.4",
  // These update apart from the phone's system. They are the first with both `:has()` and `dvh`.
  chrome: "108",
  chrome_android: "108",
  samsunginternet_android: "21.0",
  firefox: "121",
  firefox_android: "121",
};

/** The same, as the build takes them. It lowers the syntax of scripts and styles to suit. */
export const TARGET = [
  `safari${FLOOR.safari}`,
  `ios${FLOOR.safari_ios}`,
  `chrome${FLOOR.chrome}`,
  `firefox${FLOOR.firefox}`,
];

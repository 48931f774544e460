/** How to play Ticket to Ride, under a game's own options. */
export const railwayRules = {
  "rules.aim.heading": "The aim",
  "rules.aim":
    "Score the most points: for routes, and for tickets whose two cities your routes join.{bonus, select, longest_path { The longest unbroken path earns a bonus.} most_tickets { The most tickets completed earn a bonus.} both { The longest unbroken path and the most tickets completed each earn a bonus.} other {}} A ticket that you do not finish counts against you. On your turn, do one of the {stations, plural, =0 {three} other {four}} things below.",
  "rules.draw.heading": "Draw cards",
  "rules.draw":
    "Take two, face up or from the deck. Locomotives are wild. A face-up locomotive is your whole turn, so it cannot be your second card.",
  "rules.claim.heading": "Claim a route",
  "rules.claim":
    "Pay one card a space, all in the route’s colour; a grey route takes any one colour. Lengths 1, 2, 3, 4, 5, 6 and 8 score 1, 2, 4, 7, 10, 15 and 21. {doubles_open, select, true {Two players may share a double route, but nobody may hold both its tracks.} other {With 2 or 3 players only one track of a double route is used.}}",
  "rules.tickets.heading": "Draw tickets",
  "rules.tickets":
    "Take {tickets_drawn} and keep at least {drawn_tickets_kept}. They stay secret until the end.",
  "rules.station.heading": "Build a station",
  "rules.station":
    "You have {stations, plural, one {one station, which costs 1 card} other {# stations. The first costs 1 card, and each after it one more, all of one colour}}. At the end each lends you one rival’s route from its city, for your tickets. The best choice is made for you.",
  "rules.keys.heading": "By keyboard",
  "rules.keys":
    "Tab moves between the map, the cards and the tickets. On the map, the arrow keys move, [ and ] go round a city’s routes, Enter picks, and + − 0 zoom. The slash key finds a city and lists its routes. Enter again confirms, Escape cancels, and the space bar passes when you are asked to respond.",
  "rules.end.heading": "The end",
  "rules.end":
    "When someone is down to 2 trains or fewer, or nobody has the trains for any open route, everyone gets one more turn. Then tickets are scored{stations, plural, =0 {} other {, and each unbuilt station adds 4}}.{express, select, true { The longest path wins the European Express: 10 points.} other {}}{globetrotter, select, true { The most tickets completed win the Globetrotter: 15 points.} other {}}{bonus, select, none {} other { Players who tie for a bonus each get it in full.}}",
  "rules.ferry.heading": "Ferries",
  "rules.ferry": "A ferry needs a locomotive for each one shown.",
  "rules.bridge.heading": "Bridges",
  "rules.bridge": "A bridge costs one card more than its length.",
  "rules.tunnel.heading": "Tunnels",
  "rules.tunnel":
    "For a tunnel (toothed edges) three cards are turned over: each that matches the colour you paid, or is a locomotive, costs one more. Pay, or take your cards back and lose the turn.",
};

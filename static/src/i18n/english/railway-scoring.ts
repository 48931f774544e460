/** Ticket to Ride's final scoring. It loads with the score sheet. */
export const railwayScoring = {
  "scoring.ticket": "{name} {done, select, true {completed} other {missed}} {ticket}",
  "scoring.stations": "{name} has stations to spare",
  "scoring.bonus": "{name} bought an honour",
  "scoring.globetrotter":
    "{name} is the Globetrotter, with {completed, plural, one {# ticket} other {# tickets}}",
  "scoring.trail":
    "{name} takes the European Express, with {longest, plural, one {# train} other {# trains}}",
  "score.tie_break.tickets_completed": "Level on points: the most completed tickets decides.",
  "score.tie_break.fewest_stations": "Level on points and tickets: the fewest stations built decides.",
  "score.tie_break.express": "Level on points, tickets and stations: the European Express decides.",
  "score.claimed": "The last player left claimed the win. The game was scored as it stood.",
  "score.routes": "Routes",
  "score.route_line": "{count, plural, one {# route} other {# routes}} of length {length}",
  "score.tickets": "Tickets: {done} of {count} completed",
  "score.completed": "completed",
  "score.failed": "failed",
  "score.stations": "Unbuilt stations: {count}",
  "score.borrowed": "The station in {city} borrows {route}",
  "score.idle_station": "The station in {city} helps no ticket",
  "score.event_cards": "Event cards",
  "score.bonus": "Sleaze: Honours For Cash",
  "score.spare_track": "Busing completes {ticket} by way of {route}",
  "score.idle_spare_track": "Busing helps no ticket",
  "score.globetrotter": "Globetrotter: most tickets",
  "score.express": "European Express",
  "score.trail": "Longest path: {longest, plural, one {# train} other {# trains}}",
};

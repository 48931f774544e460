/** Carcassonne's table. It loads with the title. */
export const carcassonne = {
  "compass.n": "north",
  "compass.ne": "north-east",
  "compass.e": "east",
  "compass.se": "south-east",
  "compass.s": "south",
  "compass.sw": "south-west",
  "compass.w": "west",
  "compass.nw": "north-west",
  "compass.middle": "middle",

  "land.start": "the start",
  "land.north": "{count} north",
  "land.east": "{count} east",
  "land.south": "{count} south",
  "land.west": "{count} west",
  "land.square": "{across}, {down}",
  "land.side": "{kind, select, city {city} road {road} other {field}} to the {side}",
  "land.tile": "{square}: {name}, with {sides}.",
  "land.meeple": "{name}’s {kind, select, city {knight} road {thief} monastery {monk} other {farmer}}.",
  "land.empty": "{square}: empty.{legal, select, true { Your tile fits here.} other {}}",
  "land.dead": "No tile to come fits here.",
  "land.fitting": "{count, plural, one {# tile to come fits} other {# tiles to come fit}} here.",
  "land.help":
    "The arrow keys move over the squares, and F reads a tile’s features in turn. The square brackets step through your choices, R turns the tile, Enter goes on and Escape goes back.",
  "land.list": "Features on the map",
  "land.list.held": "With meeples",
  "land.list.open": "Unfinished and free",
  "land.list.none": "None.",
  "land.list.at": "At {square}",
  "land.last_tiles": "Mark each player’s last tile",
  "land.dead_squares": "Mark squares that no tile fits",

  "feature.road": "Road",
  "feature.city": "City",
  "feature.monastery": "Monastery",
  "feature.field": "Field",
  "feature.towards": "{name}, {side}",
  "feature.sized":
    "{kind, select, monastery {Monastery with {around} of 8 neighbours} other {{kind, select, city {City} road {Road} other {Field}} of {tiles, plural, one {# tile} other {# tiles}}}}{pennants, plural, =0 {} one { and a pennant} other { and # pennants}}",
  "feature.fed":
    "Field beside {count, plural, =0 {no completed city} one {# completed city} other {# completed cities}}",
  "feature.free": "Nobody holds it.",
  "feature.held": "{count, plural, one {{names} holds it.} other {{names} share it.}}",
  "feature.meeples": "{name}: {count, plural, one {# meeple} other {# meeples}}",
  "worth.complete": "Completed: {if_completed, plural, one {# point} other {# points}}",
  "worth.open":
    "{if_completed, plural, one {# point} other {# points}} if completed, {at_end} if the game ended now",
  "worth.field":
    "{at_end, plural, one {# point} other {# points}} if the game ended now, {if_completed} if all its cities are completed",
  "worth.quarantined":
    "In quarantine: {if_completed, plural, one {# point} other {# points}} for whoever completes and claims it",
  "worth.stuck":
    "It can no longer be completed: {at_end, plural, one {# point} other {# points}} if the game ended now",
  "worth.final": "{at_end, plural, one {# point} other {# points}} in the final scoring",
  "worth.now": "{points} now",
  "worth.so_far": "{points} so far",
  "worth.range": "{at_end} to {if_completed}",

  "turn.yours": "Your tile",
  "turn.theirs": "{name}’s tile",
  "turn.bonus": "bonus turn",
  "turn.left": "{count, plural, =0 {The last tile} one {# more tile to come} other {# more tiles to come}}",
  "turn.places": "It fits {count, plural, one {on one square} other {on # squares}}.",
  "turn.ways": "{count, plural, one {It fits one way here.} other {Way {way} of # here.}}",
  "turn.trial": "{square}, with {sides}.",
  "turn.no_spots": "{supply, plural, =0 {You have no meeple left.} other {No meeple can go on it.}}",
  "turn.points": "{name} {points}",
  "turn.scores": "Scores: {points}.",
  "turn.removes": "It takes {count, plural, one {# thief} other {# thieves}} off the road.",
  "turn.next_square": "Next square",
  "turn.next_city": "Next city",
  "turn.rotate": "Turn",
  "turn.back": "Back",
  "turn.draw": "Draw a tile",
  "turn.place": "Place",
  "turn.confirm": "Confirm",
  "turn.move": "Move the thief",
  "turn.meeple": "Meeple",
  "turn.no_meeple": "No meeple",
  "turn.thief": "Whose thief",
  "turn.cities": "{count, plural, one {# city is} other {# cities are}} open to the thief.",
  "turn.city": "{feature}, at {square}.",
  "turn.status.draw": "Your turn: draw a tile.",
  "turn.status.square": "Your turn: pick a marked square.",
  "turn.status.bonus": "Your bonus turn: pick a marked square.",
  "turn.status.rotation": "Turn the tile, then place it.",
  "turn.status.one_way": "Place the tile here, or pick another square.",
  "turn.status.meeple": "Place a meeple, or none, and confirm.",
  "turn.status.relocate": "Pick a city for {own, select, true {your} other {{name}’s}} thief.",
  "turn.status.other":
    "{phase, select, relocate {{name} is moving thieves into cities.} other {It is {name}’s turn.}}",
  "turn.status.past": "Looking back.",
  "turn.tip.square":
    "Edges that touch must match. Tap a marked square to try your tile there, and again to turn it.",
  "turn.tip.meeple":
    "A meeple comes back when its road, city or monastery is completed.{farmers, select, true { A farmer stays to the end.} other {}}",
  "turn.tip.relocate":
    "The Europe tile has cleared its roads. Each thief becomes a knight in an unfinished, empty city.",
  "turn.tip.inspect":
    "Point at or tap {farmers, select, true {a road, city or field} other {a road or city}} to see all of it, and what it is worth.",

  "stack.heading": "Tiles to come",
  "stack.count": "Tiles to come: {count}",
  "stack.kind": "{name}: {left} of {all} to come",
  "stack.discarded": "Fitted nowhere",

  "supply.meeples": "{count, plural, one {# meeple} other {# meeples}} in hand",
  "supply.last_tile": "Last tile: {name}, at {square}",
  "supply.projected": "{count, plural, one {# point} other {# points}} if the game ended now",

  "told.game_started": "The start tile is laid. {name} goes first.",
  "told.tile_drawn": "{name} drew: {tile}.",
  "told.tile_placed":
    "{name} laid {tile}{meeple, select, city { with a knight} road { with a thief} monastery { with a monk} field { with a farmer} other {}}{where}.",
  "told.where": " at {square}",
  "told.meeple_placed":
    "{name} placed a {kind, select, city {knight} road {thief} monastery {monk} other {farmer}}.",
  "told.tile_discarded": "{name}’s {tile} fitted nowhere, and left the game.",
  "told.feature_scored": "{feature}: {points} {count, plural, one {for} other {each for}} {names}.",
  "told.thieves_removed":
    "{cause, select, extended {The Europe tile took {count, plural, one {a thief} other {# thieves}} off the road} closed {The Europe tile closed a road, and {count, plural, one {its thief} other {its # thieves}} went home unscored} other {A road joined the quarantine, and {count, plural, one {its thief} other {its # thieves}} went home unscored}} ({names}).",
  "told.thief_relocated":
    "{name} moved {own, select, true {their own} other {{owner}’s}} thief into a city{where}.",
  "told.thieves_returned":
    "No city was left, so {count, plural, one {a thief} other {# thieves}} went home ({names}).",
  "told.road_quarantined": "A road is in quarantine until it is completed.",
  "told.quarantine_ended":
    "{name} completed a quarantined road.{count, plural, =0 {} other { It costs {names} {penalty} points each.}}",
  "told.bonus_turn": "{name} has a bonus turn.",
  "told.game_ended":
    "{reason, select, claimed {The last player left claimed the win} other {The tiles have run out}}, and the game is over.",
  "told.resigned": "{name} resigned.",
  "told.taken_back": "{name} took that back.",

  "account.road": "Roads",
  "account.city": "Cities",
  "account.monastery": "Monasteries",
  "account.field": "Fields",
  "account.penalty": "Quarantine penalties",
  "account.claimed": "The last player left claimed the win. The game was scored as it stood.",
  "account.in_play": "Completed during the game",
  "account.unfinished": "{feature}, unfinished",

  "guide.aim.heading": "The aim",
  "guide.aim":
    "Lay tiles to build a landscape, and score its roads, cities, monasteries and fields with your seven meeples. The most points win, and a tie is shared.",
  "guide.turn.heading": "A turn",
  "guide.turn":
    "Lay your tile beside another, so that every edge that touches matches. You may then put one meeple on that tile, on a feature that has none anywhere along it. A tile that fits nowhere is replaced.",
  "guide.scoring.heading": "Completing",
  "guide.scoring":
    "A road with both ends closed scores 1 a tile. A city with a whole wall scores 2 a tile and 2 a pennant. A monastery with eight tiles round it scores 9. The points go to whoever has most meeples there, in full to each if tied, and the meeples go home.",
  "guide.fields.heading": "Fields",
  "guide.fields":
    "Roads and walls divide the fields. A farmer lies in one until the end, when the field scores 3 for each completed city that it touches.",
  "guide.end.heading": "The end",
  "guide.end":
    "When the tiles run out, unfinished roads and cities score 1 a tile and 1 a pennant, and a monastery 1 for itself and 1 a neighbour.",
  "guide.europe.heading": "The Roads of Europe",
  "guide.europe":
    "The tile with the ring of stars clears every thief off the roads that it extends. Its player moves each into an unfinished, empty city, and has a bonus turn if any was removed. If the tile completes the road, its thieves go home instead.",
  "guide.quarantine.heading": "Quarantine",
  "guide.quarantine":
    "A road that the Europe tile leaves unfinished is striped, and takes no thief. Whoever completes it may claim it. With three players or more, each of the others then loses a point for each of its tiles. Thieves on a road that joins a striped one go home, unscored.",
  "guide.keys.heading": "By keyboard",

  "advice.hint_draw_tile": "Draw your tile.",
  "advice.hint_complete":
    "Complete the {kind, select, city {city} road {road} other {monastery}}: it scores {points, plural, one {# point} other {# points}} now.",
  "advice.hint_claim":
    "Claim the {kind, select, city {city} road {road} monastery {monastery} other {field}}: it is worth a meeple.",
  "advice.hint_extend":
    "Add to your {kind, select, city {city} road {road} monastery {monastery} other {field}}.",
  "advice.hint_join": "Work your way into a rival’s {kind, select, city {city} road {road} other {field}}.",
  "advice.hint_block":
    "Make a rival’s {kind, select, city {city} road {road} monastery {monastery} other {field}} harder to finish.",
  "advice.hint_clear_road": "Clear that road of thieves.",
  "advice.hint_relocate_own": "Move your own thief to the most promising city.",
  "advice.hint_relocate_rival": "Leave the rival’s thief where it does them least good.",
  "advice.hint_keep_meeple": "Keep your meeple: nothing here is worth tying it up.",
  "advice.hint_quiet": "Lay it here: it gives your rivals least.",

  "error.square_taken": "A tile lies there already.",
  "error.no_neighbour": "The tile must share an edge with one on the table.",
  "error.edges_differ": "The tile does not match its neighbours there.",
  "error.no_farmers": "This game is played without farmers.",
  "error.no_thief_on_europe": "No thief may stand on the Europe tile.",
  "error.road_quarantined": "That road is in quarantine until it is completed.",
  "error.feature_occupied":
    "That {kind, select, city {city} road {road} other {field}} has a meeple already.",
  "error.no_meeples_left": "All your meeples are on the board.",
  "error.city_complete": "That city is finished. A thief needs an unfinished one.",
  "error.city_occupied": "That city has a knight already. A thief needs an empty one.",
} as const;

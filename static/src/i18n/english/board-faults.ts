/** What can be wrong with a board, by the server's codes. It loads lazily. */
export const boardFaults = {
  "fault.subject":
    "{kind, select, city {The city {name}} route {The route {name}} ticket {The ticket {name}} ring {The London ring} other {The board}}",
  "fault.with_suggestion": "{sentence} Did you mean “{suggestion}”?",
  "fault.quoted": "“{text}”",
  "fault.row": "Row {row}",
  "fault.sheet_row": "{sheet}, row {row}",

  "fault.empty_file": "The file is empty.",
  "fault.file_too_large": "A board file may hold {most} MB at most.",
  "fault.not_text": "The file is not JSON, CSV or xlsx, or it is damaged.",
  "fault.not_json":
    "The file is not valid JSON at line {line}, column {column}.{cause, select, comma { A comma cannot come just before a closing bracket.} comment { It cannot hold comments.} fence { Take out the ``` lines.} other {}}",
  "fault.repeated_key": "The file gives “{key}” twice in one object.",
  "fault.open_quote": "Row {row} has a quotation mark that is never closed.",
  "fault.too_many_rows": "A file may have {most, number} rows at most.",
  "fault.too_many_columns":
    "Only the first {most} columns that hold anything are read. The rest are left out.",
  "fault.too_many_tables": "A file may have {most} tables at most.",
  "fault.too_many_sheets": "A workbook may have {most} sheets at most.",
  "fault.workbook_too_large": "A workbook may hold {most} MB at most once it is unzipped.",
  "fault.damaged_workbook": "The file is not an xlsx workbook, or it is damaged.",
  "fault.other_format": "That kind of spreadsheet cannot be read. Save it as xlsx or CSV, with no password.",
  "fault.guessed_encoding": "The file was read as {encoding}. If names look wrong, save it as UTF-8.",

  "fault.not_a_board": "That is not a board: it needs lists of cities, routes and tickets.",
  "fault.newer_board":
    "The board is in format version {version}, and this Branchline reads up to {known}. Upgrade to open it.",
  "fault.too_many":
    "The board has {count, number} {what, select, cities {cities} routes {routes} other {tickets}}, and the limit is {most}.",
  "fault.missing_field": "{subject} has no “{field}”.",
  "fault.bad_value": "{subject} has {value} for “{field}”, which must be {wanted}.",
  "fault.wanted.whole_number": "a whole number",
  "fault.wanted.number": "a number",
  "fault.wanted.yes_or_no": "yes or no (in JSON, true or false)",
  "fault.wanted.text": "visible text on one line",
  "fault.wanted.id": "small letters, digits and hyphens, start with a letter, and be no reserved word",
  "fault.wanted.path": "SVG path data",
  "fault.wanted.list": "a list",
  "fault.wanted.object": "an object",
  "fault.wanted.point": "a pair of numbers",
  "fault.wanted.choice": "one of {limit}",
  "fault.wanted.at_least": "at least {limit}",
  "fault.wanted.at_most": "at most {limit}",
  "fault.wanted.shorter": "no longer than {limit}",
  "fault.repeated_city": "{subject} is listed more than once.",
  "fault.unknown_city": "{subject} names “{city}”, which is not among the cities.",
  "fault.same_city": "{subject} joins a city to itself.",
  "fault.no_routes": "The board has no routes.",
  "fault.no_score": "{subject} has length {length}, which has no score. Use 1 to 6, or 8.",
  "fault.impossible_ferry": "{subject} is a ferry with {ferry} locomotives, but its length is {length}.",
  "fault.too_many_tracks": "{subject} has {count} parallel tracks, and the limit is {most}.",
  "fault.unequal_tracks":
    "{subject} has tracks of length {first} and {length}. Parallel tracks need one length.",
  "fault.repeated_ticket": "{subject} is listed more than once.",
  "fault.unreachable_ticket": "{subject} cannot be completed: no chain of routes joins its cities.",
  "fault.too_few_tickets":
    "The board has too few tickets: {players} players need {needed} {pile, select, long {long} other {regular}} ones, and it has {count}.",
  "fault.ring_size": "The London ring needs {needed} different cities, and has {count}.",
  "fault.ring_gap": "The London ring has no route {between}.",

  "fault.no_table":
    "No table of {what, select, routes {routes} other {tickets}} was found. It needs a header row with {columns}.",
  "fault.missing_column":
    "The table of {what, select, cities {cities} routes {routes} other {tickets}} has no “{field}” column.",
  "fault.repeated_column": "The columns “{first}” and “{second}” mean the same. Remove or rename one.",
  "fault.ambiguous_city": "{subject} names “{city}”, which could be {first} or {second}.",
  "fault.ambiguous_number":
    "{subject} has “{value}” for “{field}”, which could be {first} or {second}. Write it without a thousands separator.",
  "fault.ambiguous_tracks": "{subject} has {count} tracks. Give a colour for each, as in “red/blue”.",
  "fault.stray_cells":
    "The row has “{value}” in a column with no heading. A comma in a name or a number may have split its cell.",

  "fault.unknown_field": "The field “{field}” is not part of the format, and is left out.",
  "fault.unknown_column": "The column “{field}” is not understood, and is left out.",
  "fault.skipped_row": "The row “{value}” was taken for a note, and is left out.",
  "fault.similar_cities": "{subject} is spelt almost as {other} is. Are they one city?",
  "fault.isolated_city": "{subject} has no route.",
  "fault.split_board": "No chain of routes joins {first} and {second}.",
  "fault.same_place": "{subject} is in the same place as {other}.",
  "fault.no_position": "{subject} has no position, though other cities have.",
  "fault.long_way": "{subject} takes {distance} trains, and a player has {trains}.",
  "fault.odd_points":
    "{subject} is worth {points}, but its shortest way takes {distance, plural, one {# train} other {# trains}}.",
  "fault.few_players": "The board has tickets for {players} players at most.",

  "error.faulty_board": "The board has {count, plural, one {# fault} other {# faults}}.",
  "error.unknown_board": "You have no such board. It may have been deleted.",
  "error.too_many_boards": "You have {most} saved boards, which is the limit. Delete one first.",
  "error.board_too_slow": "That file takes too long to read.",
};

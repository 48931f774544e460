/** For a game that was opened from a record. */
export const records = {
  "record.delete": "Delete this record",
  "record.delete_sure":
    "It leaves your games, and its links stop working for everyone. The file can be opened again.",
  "record.delete_confirm": "Delete",
};

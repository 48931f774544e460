"""The `easy` bot. An event card that is not named here is never played."""

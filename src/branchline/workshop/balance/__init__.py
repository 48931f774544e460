"""The balance report of a railway board. docs/map-makers/balance.md gives the method."""

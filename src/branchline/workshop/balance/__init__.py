"""The balance report of a railway board. docs/balance.md gives the method."""

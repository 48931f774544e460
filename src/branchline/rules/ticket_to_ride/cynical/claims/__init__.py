"""How event cards change a claim and its bill."""

"""A random move from the API's compact list of legal actions."""


def choose(forms, random):
    form = random.choice([form for form in forms if form["type"] != "build_station"] or forms)
    if "targets" not in form:
        return form
    target = "route" if form["type"] == "claim_route" else "city"
    return {"type": form["type"], target: random.choice(form["targets"]), "cards": form["payments"][0]}

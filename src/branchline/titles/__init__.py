"""Every title that this server can run. Each module in this folder is one title, and defines `MANIFEST`."""

import importlib
import pkgutil

from branchline.bots.core.manifest import Manifest

_FOUND: list[Manifest] = [
    importlib.import_module(f"{__name__}.{module.name}").MANIFEST for module in pkgutil.iter_modules(__path__)
]

MANIFESTS = {manifest.rules.id: manifest for manifest in sorted(_FOUND, key=lambda found: found.rank)}
TITLES = {title_id: manifest.rules for title_id, manifest in MANIFESTS.items()}
PRESETS = {preset.id: preset for title in TITLES.values() for preset in title.presets}

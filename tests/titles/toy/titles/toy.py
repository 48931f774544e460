"""The toy's manifest."""

from branchline.rules.toy.title import Toy

from branchline.bots.core.manifest import Manifest

MANIFEST = Manifest(Toy())

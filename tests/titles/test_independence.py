"""No title imports another's rules, bots or manifest, and no shared core imports a title."""

import grimp

from branchline.titles import MANIFESTS

LAYERS = ("rules", "bots", "titles")


def title_of(module):
    _, layer, name, *_ = *module.split("."), "", ""
    return name if layer in LAYERS and name in MANIFESTS else None


def test_only_a_title_imports_its_own_modules():
    graph = grimp.build_graph("branchline", cache_dir=None)
    importers = [module for layer in LAYERS for module in graph.find_descendants(f"branchline.{layer}")]
    into_titles = [
        (importer, imported)
        for importer in importers
        for imported in graph.find_modules_directly_imported_by(importer)
        if title_of(imported)
    ]
    assert {title_of(imported) for _, imported in into_titles} == set(MANIFESTS)
    assert [pair for pair in into_titles if title_of(pair[0]) != title_of(pair[1])] == []

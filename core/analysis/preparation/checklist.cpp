#include "core/analysis/preparation/checklist.h"

#include "core/formats/input_text.h"
#include "core/tree/topology.h"

#include <map>

namespace cladewise {

void placeByGenus(const Study& study, const Genera& genera, const std::vector<Species>& absent,
                  Census& census, Findings& findings) {
    const Tree& tree = study.tree->tree;
    std::map<QString, std::vector<Composition>> byGenus;
    for (const Species& species : absent) {
        byGenus[genera.find(species.name)->name].push_back(species.composition);
    }

    const std::vector<bool> insideClades = census.insideClades(tree);
    std::size_t placed = 0;
    QStringList unplaced;
    for (const auto& [name, members] : byGenus) {
        const Genera::Genus& genus = *genera.find(name);
        NodeIndex home = genus.placeholder;
        if (home == noNode) {
            home = commonAncestor(tree, genus.tips.front(), genus.tips.back());
        } else if (!census.clades.contains(home)) { // Otherwise it already holds a group's species.
            census.makePlaceholder(home);
        }
        if (!tree.isTip(home) && !insideClades[home]) {
            unplaced << Input::tr("%1 (%2)").arg(name, QString::number(members.size()));
            continue;
        }
        for (const Composition& member : members) {
            census.add(home, member);
        }
        placed += members.size();
    }

    const QString& path = study.states->path;
    findings.note(aboutFile(
        path,
        Input::tr("Species that are no tip join the tip of their genus (%1 in all).").arg(placed)));
    if (!unplaced.isEmpty()) {
        findings.note(aboutFile(
            path, Input::tr("Where a genus has several tips, its other species cannot be placed "
                            "and are left out: %1. They count once all tips of the genus are "
                            "collapsed into one clade.")
                      .arg(listOf(unplaced))));
    }
}

} // namespace cladewise

#include "core/analysis/preparation/genera.h"

#include "core/analysis/preparation/name_index.h"
#include "core/formats/names.h"

namespace cladewise {

Genera::Genera(const Tree& tree) {
    for (const NodeIndex tip : tree.tips()) {
        const QString name = spacedName(nodeName(tree, tip));
        const QString genusName = genusOf(name);
        Genus& genus = genera_[genusName.toCaseFolded()];
        genus.name = genusName;
        genus.tips.push_back(tip);
        const QString epithet = name.mid(genusName.size()).remove(u'.').trimmed();
        if (epithet.isEmpty() || epithet == u"sp" || epithet == u"spp") {
            genus.placeholder = tip;
        }
    }
}

const Genera::Genus* Genera::find(const QString& species) const {
    const auto genus = genera_.constFind(genusOf(species).toCaseFolded());
    return genus == genera_.constEnd() ? nullptr : &*genus;
}

} // namespace cladewise

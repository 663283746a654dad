#pragma once

#include "core/tree/tree.h"

#include <QHash>
#include <QString>

#include <vector>

namespace cladewise {

/// A tree's tips, sorted by the first word of their names.
class Genera {
public:
    struct Genus {
        QString name;
        std::vector<NodeIndex> tips;    ///< In preorder.
        NodeIndex placeholder = noNode; ///< A tip named "Larus" or "Larus sp.".
    };

    explicit Genera(const Tree& tree);

    /// The genus of a species' name, or null if the tree has no tip of it.
    const Genus* find(const QString& species) const;

private:
    QHash<QString, Genus> genera_;
};

} // namespace cladewise

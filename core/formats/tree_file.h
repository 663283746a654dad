#pragma once

#include "core/tree/tree.h"

#include <QString>
#include <QStringList>

#include <memory>

namespace cladewise {

struct TreeFile {
    QString path;
    Tree tree;
    QStringList notes; ///< What reading repaired or left out.
};

/// Reads the first tree of Newick or NEXUS text. `path` is for messages. Throws FileError.
TreeFile parseTree(const QString& text, const QString& path);

/// Throws FileError.
std::shared_ptr<const TreeFile> loadTree(const QString& path);

} // namespace cladewise

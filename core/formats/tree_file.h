#pragma once

#include "core/tree/tree.h"

#include <QString>
#include <QStringList>

#include <memory>
#include <vector>

namespace cladewise {

struct TreeFile {
    QString path;
    Tree tree;
    QStringList notes;            ///< What reading repaired or left out.
    std::vector<Tree> otherTrees; ///< Those after the first, in a file of several.
};

/// Reads the trees of Newick or NEXUS text. `path` is for messages. Throws FileError.
TreeFile parseTree(const QString& text, const QString& path);

/// Throws FileError.
std::shared_ptr<const TreeFile> loadTree(const QString& path);

} // namespace cladewise

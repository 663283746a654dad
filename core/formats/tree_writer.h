#pragma once

#include "core/tree/tree.h"

#include <QByteArray>
#include <QString>

#include <cstdint>
#include <span>

namespace cladewise {

enum class TreeFormat : std::uint8_t { Newick, Nexus };

/// NEXUS for .nex, .nexus, .nxs and .trees, and otherwise Newick.
TreeFormat treeFormatOf(const QString& path);

struct OutputTree {
    Tree tree;
    std::vector<std::string> names;       ///< For each node, in place of the tree's own.
    std::vector<std::string> annotations; ///< For each node, with their brackets.
    bool hasLengths = true;
};

/// Names are quoted where they need it, and lengths read back exactly. All trees must have the
/// tips of the first.
QByteArray treeBytes(std::span<const OutputTree> trees, TreeFormat format);

} // namespace cladewise

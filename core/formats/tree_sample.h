#pragma once

#include "core/tree/dating.h"

#include <QByteArray>
#include <QStringList>

#include <memory>

namespace cladewise {

/// Trees that are read for their branching alone, so they need no dates, lengths or root.
struct TreeSample {
    QString path;
    Phylogram first;
    std::size_t treeCount;
    QByteArray bytes;              ///< The whole file, as it was read. TreeReader gives the trees.
    std::vector<double> weights{}; ///< Of each tree: 1, unless the file says "[&W 0.3]".
    QStringList notes{};
};

/// `path` need not exist. Throws FileError.
std::shared_ptr<const TreeSample> sampleFromBytes(const QByteArray& bytes, const QString& path);

/// Throws FileError.
std::shared_ptr<const TreeSample> loadSample(const QString& path);

/// The support that a tree file gives an inner node: "95", the last of "80/95", "[&posterior=0.97]"
/// or "[95]".
std::optional<double> writtenSupport(const std::string& name, const std::string& comments);

/// If a label holds several values, a sentence on which is used.
std::optional<QString> noteOnLabel(const std::string& name);

} // namespace cladewise

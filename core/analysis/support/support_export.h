#pragma once

#include "core/analysis/support/support_results.h"
#include "core/formats/table_writer.h"
#include "core/formats/tree_writer.h"

namespace cladewise {

/// A row for each split, as the clade that it is under `outgroup`, with a column for each measure.
OutputTable supportTable(const SupportResults& results, const QStringList& outgroup);

/// With the values as the names of inner nodes, and no branch lengths.
OutputTree outputTree(const SupportTree& tree);

std::vector<OutputTree> bestTrees(const SupportResults& results, const SearchOutcome& search,
                                  const QStringList& outgroup);

/// The table and all the trees, each with the name of its file.
std::map<QString, QByteArray> supportFiles(const SupportResults& results,
                                           const QStringList& outgroup);

} // namespace cladewise

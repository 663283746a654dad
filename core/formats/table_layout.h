#pragma once

#include "core/formats/delimited_text.h"

#include <cstddef>
#include <span>

namespace cladewise {

/// Whether a cell is empty or holds one of the usual spellings of "unknown".
bool meansUnknown(const QString& cell);

/// A heading without case, blanks or punctuation, so that "Tip label" equals "tip.label".
QString plainHeading(const QString& heading);

/// Whether a heading is one of those usual above the names of species or tips.
bool isNameHeading(const QString& heading);

/// Whether a heading can only mean a clade's number of species.
bool isRichnessHeading(const QString& heading);

/// Whether a heading is a taxonomic rank above the species.
bool isRankHeading(const QString& heading);

/// Which of a file's rows are titles, header and data.
struct TableLayout {
    QStringList headings;   ///< One for each column; empty where the header has none.
    bool hasHeader = false; ///< If not, the headings are "Column 1" and so on.
    std::size_t firstDataRow = 0;
};

/// `knownDataRow` is the first row known to be data, or the number of rows if none is.
TableLayout findLayout(std::span<const TableRow> rows, std::size_t knownDataRow);

} // namespace cladewise

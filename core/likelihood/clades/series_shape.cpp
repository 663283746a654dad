#include "core/likelihood/clades/series_shape.h"

#include <algorithm>

namespace cladewise {

void SeriesShape::include(const Composition& clade, std::size_t majorState) {
    const auto richness = static_cast<std::size_t>(clade.richness);
    const auto knownMajor = static_cast<std::size_t>(clade.known[majorState]);
    const auto knownMinor = static_cast<std::size_t>(clade.known[1 - majorState]);
    rowLengths.resize(std::max(rowLengths.size(), richness - knownMajor + 1));
    for (std::size_t row = 0; row <= richness - knownMajor; ++row) {
        rowLengths[row] = std::max(rowLengths[row], richness - std::max(row, knownMinor) + 1);
    }
}

double SeriesShape::stepCost() const {
    constexpr double setUp = 3;
    constexpr double perTerm = 0.02;
    constexpr double perProduct = 0.0008;
    double cost = setUp;
    for (std::size_t row = 0; row < rowLengths.size(); ++row) {
        const auto length = static_cast<double>(rowLengths[row]);
        const double rowPairs = static_cast<double>(row) / 2 + 1;
        cost += perTerm * length + perProduct * rowPairs * (length + blockSize) * length / 2;
    }
    return cost;
}

} // namespace cladewise

#pragma once

#include "core/analysis/posterior.h"
#include "core/base/progress_counter.h"
#include "core/data/tree_statistics.h"
#include "core/formats/table_writer.h"
#include "core/likelihood/convention.h"

namespace cladewise {

inline constexpr std::size_t usualPredictedTrees = 500;

/// One statistic of the data, and of the trees that the posterior predicts.
struct Prediction {
    double observed = 0;           ///< NaN where it has no meaning.
    std::vector<double> simulated; ///< Ascending. Trees for which it has none are left out.

    /// Twice the smaller tail, with the data counted in. NaN if there is nothing to compare.
    double pValue() const;
    bool isSurprising() const { return pValue() <= 0.05; }
    /// NaN if nothing was simulated.
    double quantile(double probability) const;
};

/// Whether a fitted model gives trees like the user's.
struct Adequacy {
    std::array<Prediction, treeStatisticCount> predictions; ///< By TreeStatistic.
    double cutAge = 0;                                      ///< See treeStatistics().
    std::size_t treeCount = 0;                              ///< Attempted.
    std::size_t tooLarge = 0; ///< These count only as species, at the limit that they passed.
    std::size_t failed = 0;   ///< These died out, or took too many events, and do not count.
};

/// Simulates a tree of the data's crown age from each of `draws`, with the same sampling and share
/// of unknown states. It does not depend on the workers. Throws Stopped.
Adequacy checkAdequacy(const DataSet& data, const Convention& convention,
                       std::span<const Draw> draws, std::uint64_t seed, const Workers& workers,
                       const ProgressCallback& progress = {});

/// In JSON and in project files: "share_in_state1".
const char* keywordOf(TreeStatistic statistic);
QString titleOf(TreeStatistic statistic);

/// A row for each statistic, with the headings of JSON.
OutputTable adequacyTable(const Adequacy& adequacy);

/// The result in a few sentences.
QString describe(const Adequacy& adequacy);

} // namespace cladewise

#pragma once

#include "core/base/progress_counter.h"
#include "core/data/data_set.h"
#include "core/inference/constraints.h"
#include "core/likelihood/convention.h"
#include "core/likelihood/model.h"

#include <QStringList>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

namespace cladewise {

inline constexpr std::size_t startsPerFreeRate = 8;

struct FitOptions {
    Convention convention;
    ModelKind model = ModelKind::Bisse;
    Constraints constraints;
    /// By default `startsPerFreeRate` for each, and more while few of them reach the highest peak.
    std::optional<std::size_t> starts;
    std::vector<std::vector<double>> extraStarts; ///< Each with all of the model's rates.
    std::uint64_t seed = 1;
    std::size_t threads = 0; ///< 0 means all cores. Results do not depend on it.

    bool operator==(const FitOptions&) const = default;
};

/// A local maximum of the likelihood.
struct Peak {
    std::vector<double> rates; ///< All of the model's, in its order.
    double logLikelihood = 0;
    std::size_t starts = 0; ///< How many searches ended here.
};

/// A maximum-likelihood estimate.
struct Fit {
    std::vector<double> rates; ///< All of the model's, in its order.
    double logLikelihood = 0;
    std::size_t freeCount = 0;
    std::vector<std::size_t> atUpperBound; ///< Free rates for which the data set no limit.
    std::vector<Peak> peaks;               ///< The estimate first, then lower ones.
    std::size_t evaluations = 0;           ///< Of the likelihood.
    QStringList warnings;                  ///< Reasons to doubt the estimate, for users.
    ModelKind model = ModelKind::Bisse;

    double aic() const { return 2 * (static_cast<double>(freeCount) - logLikelihood); }
};

/// Blocks until done. Throws Stopped, or AnalysisError if the data are impossible at every start.
/// `data` must be fully bifurcating.
Fit fitModel(const DataSet& data, const FitOptions& options, const std::stop_token& stop = {},
             const ProgressCallback& progress = {});

} // namespace cladewise

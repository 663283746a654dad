#pragma once

#include "core/analysis/lab/lab_settings.h"
#include "core/analysis/mcmc_state.h"

#include <map>

namespace cladewise {

struct RunRecord;

/// Falling, each once. Nothing unless all are shares, or percentages with their sign, within the
/// limits.
std::optional<std::vector<double>> parseLevels(const QStringList& words);

ModelRates medianRates(const RunRecord& run);

/// Sets the rates to the run's posterior medians, and the size to that of its whole group.
void imitate(const RunRecord& run, const DataSet& data, PowerRequest& request);

/// One posterior of a power study.
struct PowerCase {
    std::size_t rateSet;
    std::size_t tree;
    std::size_t level;
    Knowledge kind; ///< Complete where the level is 1, which serves both methods.
};

/// Tree by tree, so that a study that is stopped early is still balanced.
std::vector<PowerCase> casesOf(const PowerRequest& request);

struct MeanAndInterval {
    double mean = 0;
    double lower = 0; ///< The central 95% interval.
    double upper = 0;

    bool operator==(const MeanAndInterval&) const = default;
};

struct PowerOutcome {
    std::array<MeanAndInterval, summarisedCount> estimates{}; ///< By Quantity.
    double tipShare = 0;
    bool hasConverged = false;
    bool hasFailed = false; ///< Then it has no estimates.

    bool operator==(const PowerOutcome&) const = default;
};

struct PowerResults {
    PowerRequest request;
    std::map<std::size_t, PowerOutcome> outcomes{}; ///< By their places among the cases.

    /// What serves `other` too: the same trees' outcomes, if it differs only in their number.
    PowerResults adaptedTo(const PowerRequest& other) const;
    bool isFinished() const { return outcomes.size() == casesOf(request).size(); }
    bool operator==(const PowerResults&) const = default;
};

/// Called from worker threads, one call at a time.
using OutcomeCallback = std::function<void(std::size_t place, const PowerOutcome& outcome)>;

/// Works out those cases of `part` that `done` lacks. Each depends only on the request and its
/// place. Throws AnalysisError if the rates give no tree, or Stopped.
void runPowerStudy(const PowerResults& done, Part part, std::size_t threads,
                   const std::stop_token& stop, const OutcomeCallback& finished);

/// The means over the trees, at one level by one method.
struct PowerPoint {
    double level;
    std::size_t treeCount = 0;
    std::size_t unconverged = 0;
    double tipShare = 0;
    double detected = 0; ///< The share of trees whose interval for r1 - r0 excludes 0.
    std::array<MeanAndInterval, summarisedCount> estimates{};
};

/// For the levels that have outcomes. `method` is Skeletal or Unresolved.
std::vector<PowerPoint> powerCurve(const PowerResults& results, std::size_t rateSet,
                                   Knowledge method);

} // namespace cladewise

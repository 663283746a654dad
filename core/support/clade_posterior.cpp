#include "core/support/clade_posterior.h"

#include "core/simulation/variates.h"
#include "core/support/tree_search.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <numeric>
#include <span>

namespace cladewise {
namespace {

constexpr std::size_t runCount = RunAgreement::runCount;
constexpr std::size_t fewestBatches = 8;
constexpr std::size_t mostBatches = 200;
constexpr std::size_t batchesPerBurnIn = 4; // The first quarter is dropped.

/// One cold chain and a heated one, which trade trees (Geyer 1991).
class Run {
public:
    Run(const PackedMatrix& matrix, const RandomEngine& random, const Workers& workers)
        : random_(random), workers_(workers), chains_{randomAddition(matrix, random_, workers),
                                                      randomAddition(matrix, random_, workers)},
          // The spread of ln L grows as the root of the number of branches.
          temperatures_{1, 1 + 1 / std::sqrt(matrix.taxonCount)} {}

    void addBatch(std::size_t treeCount) {
        SplitValues& batch = batches_.emplace_back();
        for (std::size_t tree = 0; tree < treeCount; ++tree) {
            sweep();
            for (auto& [split, port] : chains_.front().tree().branches()) {
                ++batch[std::move(split)];
            }
        }
    }

    void keepLastBatches(std::size_t count) {
        batches_.erase(batches_.begin(), batches_.end() - static_cast<std::ptrdiff_t>(count));
    }
    const std::deque<SplitValues>& batches() const { return batches_; }

private:
    void sweep() {
        for (std::size_t step = 0; step < chains_.front().tree().taxonCount(); ++step) {
            workers_.throwIfStopped();
            move(chains_[0], temperatures_[0]);
            move(chains_[1], temperatures_[1]);
            const double gain =
                inCriterionUnits(chains_[0].cost() - chains_[1].cost(), Criterion::Ncm);
            if (-drawExponential(random_) < gain * (1 / temperatures_[0] - 1 / temperatures_[1])) {
                std::swap(chains_[0], chains_[1]);
            }
        }
    }

    /// Slice sampling among all the trees that share the two parts of a random bisection. Each has
    /// as many branches, so the choice of one is symmetric.
    void move(ScoredTree& chain, double temperature) {
        const auto cut = static_cast<Port>(drawIndex(chain.tree().portCount(), random_));
        const double slack =
            temperature * drawExponential(random_) / inCriterionUnits(1, Criterion::Ncm);
        const std::span options = chain.bisect(cut, chain.cost() + static_cast<Cost>(slack));
        chain.take(options[drawIndex(options.size(), random_)]);
    }

    RandomEngine random_;
    const Workers& workers_;
    std::array<ScoredTree, 2> chains_;
    std::array<double, 2> temperatures_;
    std::deque<SplitValues> batches_; ///< Counts of trees.
};

CladePosterior pooled(const std::deque<Run>& runs, std::size_t treesPerRun) {
    std::map<Split, std::array<double, runCount>> counts;
    for (std::size_t run = 0; run < runCount; ++run) {
        for (const SplitValues& batch : runs[run].batches()) {
            for (const auto& [split, count] : batch) {
                counts[split][run] += count;
            }
        }
    }
    constexpr double leastJudged = 0.1;
    const auto total = static_cast<double>(treesPerRun);
    CladePosterior posterior{{}, {.treeCount = runCount * treesPerRun}};
    RunAgreement& agreement = posterior.agreement;
    for (double judged = 0; const auto& [split, byRun] : counts) {
        const double mean = std::reduce(byRun.begin(), byRun.end()) / runCount;
        posterior.probabilities[split] = mean / total;
        if (std::ranges::max(byRun) >= leastJudged * total) {
            double squares = 0;
            for (const double count : byRun) {
                squares += (count - mean) * (count - mean);
            }
            const double deviation = std::sqrt(squares / (runCount - 1)) / total;
            agreement.averageDeviation += (deviation - agreement.averageDeviation) / ++judged;
            agreement.greatestDeviation = std::max(agreement.greatestDeviation, deviation);
        }
    }
    return posterior;
}

} // namespace

CladePosterior cladePosterior(const Characters& characters, std::uint64_t seed,
                              const Workers& workers, const ProgressCallback& progress) {
    const PackedMatrix matrix(characters, Criterion::Ncm, characters.allOnce());
    const std::size_t batchSize = effortFor(matrix.taxonCount, 15, 1500, 25);
    std::deque<Run> runs;
    while (runs.size() < runCount) {
        runs.emplace_back(matrix, randomStream(seed, runs.size()), workers);
    }
    for (std::size_t batches = 1;; ++batches) {
        const std::size_t kept = batches - batches / batchesPerBurnIn;
        workers.forEach(runCount, [&](std::size_t run) {
            runs[run].addBatch(batchSize);
            runs[run].keepLastBatches(kept);
        });
        if (batches % batchesPerBurnIn != 0) {
            continue;
        }
        CladePosterior posterior = pooled(runs, kept * batchSize);
        if ((batches >= fewestBatches && posterior.agreement.hasConverged()) ||
            batches == mostBatches) {
            return posterior;
        }
        if (progress) {
            const double closeness =
                RunAgreement::wantedAverage / posterior.agreement.averageDeviation;
            progress(
                std::clamp(closeness * closeness, static_cast<double>(batches) / mostBatches, 1.0));
        }
    }
}

} // namespace cladewise

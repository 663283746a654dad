#include "core/analysis/support/measure_support.h"

#include "core/analysis/support/sample_splits.h"
#include "core/formats/matrix_file.h"
#include "core/support/optimal_support.h"
#include "core/support/resampling.h"

#include <algorithm>
#include <functional>
#include <mutex>
#include <numeric>
#include <ranges>
#include <set>

namespace cladewise {
namespace {

using enum SupportMeasure;

/// The mean progress of tasks that run side by side. It never falls.
class SharedProgress {
public:
    SharedProgress(ProgressCallback report, std::size_t taskCount)
        : report_(std::move(report)), fractions_(taskCount) {}

    ProgressCallback of(std::size_t task) {
        return [this, task](double fraction) {
            const std::scoped_lock lock(mutex_);
            fractions_[task] = std::max(fractions_[task], fraction);
            if (report_) {
                report_(std::reduce(fractions_.begin(), fractions_.end()) /
                        static_cast<double>(fractions_.size()));
            }
        };
    }

private:
    ProgressCallback report_;
    std::vector<double> fractions_;
    std::mutex mutex_;
};

class Measurement {
public:
    Measurement(const SupportRequest& request, const Workers& workers,
                const ProgressCallback& progress)
        : request_(request), workers_(workers),
          progress_(progress, searches_.size() + request.measures.size()),
          results_{request, taxaOf(request)} {}

    SupportResults run() && {
        if (request_.trees) {
            SampleSupport sample =
                sampleSupport(*request_.trees, results_.taxa, request_.burnIn, workers_);
            counted_[sample.measure] = std::move(sample.values);
        }
        if (request_.matrix) {
            characters_.emplace(request_.matrix->matrix);
            searchAndCount();
        }
        do {
            listSplits();
        } while (
            characters_ &&
            !std::ranges::all_of(searches_, std::bind_front(&Measurement::measureOptimal, this)));

        for (const auto& [measure, values] : counted_) {
            for (const Split& split : results_.splits) {
                const double absent = measure == FileValues ? qQNaN() : 0;
                results_.values[measure].push_back(values.contains(split) ? values.at(split)
                                                                          : absent);
            }
        }
        if (characters_) {
            results_.parsimony = outcomeOf(searches_[0]);
            results_.ncm = outcomeOf(searches_[1]);
        }
        return std::move(results_);
    }

private:
    struct Search {
        Criterion criterion;
        SupportMeasure measure;
        BestTrees best{};
    };

    /// Each task has a stream of its own, so no value depends on what else was asked for.
    std::uint64_t seedFor(SupportMeasure measure) const {
        return randomStream(request_.seed, static_cast<std::uint64_t>(measure))();
    }

    ProgressCallback progressOf(SupportMeasure measure) {
        return progress_.of(searches_.size() +
                            static_cast<std::size_t>(std::distance(
                                request_.measures.begin(), request_.measures.find(measure))));
    }

    void searchAndCount() {
        std::vector<std::function<void()>> tasks;
        for (const SupportMeasure measure : request_.measures | std::views::filter(isExpected)) {
            tasks.emplace_back([this, measure, values = &counted_[measure]] {
                *values = expectedSupport(measure);
                progressOf(measure)(1);
            });
        }
        for (std::size_t index = 0; index < searches_.size(); ++index) {
            tasks.emplace_back([this, index] {
                Search& search = searches_[index];
                search.best = searchBestTrees({*characters_, search.criterion}, {}, request_.seed,
                                              workers_, progress_.of(index));
                progress_.of(index)(1);
            });
        }
        workers_.forEach(tasks.size(), [&](std::size_t task) { tasks[task](); });
    }

    SplitValues expectedSupport(SupportMeasure measure) {
        if (measure == Posterior) {
            CladePosterior posterior =
                cladePosterior(*characters_, seedFor(measure), workers_, progressOf(measure));
            results_.agreement = posterior.agreement;
            return std::move(posterior.probabilities);
        }
        const bool isNcm = measure == BootstrapNcm || measure == JackknifeNcm;
        const bool isBootstrap = measure == BootstrapNcm || measure == BootstrapParsimony;
        return resampledSupport({*characters_, isNcm ? Criterion::Ncm : Criterion::Parsimony},
                                isBootstrap ? Resampling::Bootstrap : Resampling::Jackknife,
                                request_.replicates, seedFor(measure), workers_,
                                progressOf(measure));
    }

    void listSplits() {
        std::set<Split> listed;
        for (const Search& search : searches_) {
            for (const UnrootedTree& tree : search.best.trees) {
                std::ranges::move(tree.splits(), std::inserter(listed, listed.end()));
            }
        }
        for (const auto& [measure, values] : counted_) {
            for (const auto& [split, value] : values) {
                if (measure == FileValues || value >= SupportResults::leastListed) {
                    listed.insert(split);
                }
            }
        }
        results_.splits.assign(listed.begin(), listed.end());
    }

    /// False if it came upon better trees, which have other splits.
    bool measureOptimal(Search& search) {
        if (!request_.measures.contains(search.measure)) {
            return true;
        }
        const SearchGoal goal{*characters_, search.criterion};
        OptimalSupport found =
            optimalSupport(goal, search.best, results_.splits, seedFor(search.measure), workers_,
                           progressOf(search.measure));
        if (found.betterTree) {
            search.best = searchBestTrees(goal, {*found.betterTree}, request_.seed, workers_);
            return false;
        }
        // A rival from another island of trees can be just as good.
        search.best.hasMore |= std::erase_if(search.best.strictConsensus, [&](const Split& split) {
                                   return found.values[placeOf(split)] == 0;
                               }) > 0;
        results_.values[search.measure] = std::move(found.values);
        return true;
    }

    std::size_t placeOf(const Split& split) const {
        return static_cast<std::size_t>(std::ranges::lower_bound(results_.splits, split) -
                                        results_.splits.begin());
    }

    SearchOutcome outcomeOf(const Search& search) const {
        const auto placesOf = [this](const std::vector<Split>& splits) {
            std::vector<std::size_t> places(splits.size());
            std::ranges::transform(splits, places.begin(),
                                   std::bind_front(&Measurement::placeOf, this));
            return places;
        };
        SearchOutcome outcome{.score = characters_->score(search.best.cost, search.criterion),
                              .strictConsensus = placesOf(search.best.strictConsensus),
                              .hasMoreTrees = search.best.hasMore};
        for (const UnrootedTree& tree : search.best.trees) {
            outcome.trees.push_back(placesOf(tree.splits()));
        }
        return outcome;
    }

    const SupportRequest& request_;
    const Workers& workers_;
    std::array<Search, 2> searches_{{{Criterion::Parsimony, Bremer}, {Criterion::Ncm, LogRatio}}};
    SharedProgress progress_;
    SupportResults results_;
    std::optional<Characters> characters_;
    std::map<SupportMeasure, SplitValues> counted_;
};

} // namespace

QStringList taxaOf(const SupportRequest& request) {
    if (!request.matrix) {
        return request.trees ? taxaOf(*request.trees) : QStringList();
    }
    QStringList taxa;
    std::ranges::transform(request.matrix->matrix.taxa, std::back_inserter(taxa),
                           QString::fromStdString);
    return taxa;
}

SupportResults measureSupport(const SupportRequest& request, const Workers& workers,
                              const ProgressCallback& progress) {
    return Measurement(request, workers, progress).run();
}

} // namespace cladewise

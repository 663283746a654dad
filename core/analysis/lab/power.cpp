#include "core/analysis/lab/power.h"

#include "core/analysis/lab/experiment.h"
#include "core/analysis/run_record.h"
#include "core/analysis/thread_pool.h"
#include "core/data/tally.h"
#include "core/formats/numbers.h"
#include "core/simulation/birth_death.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <mutex>
#include <set>

namespace cladewise {
namespace {

PowerOutcome outcomeOf(const PowerRequest& request, const PowerCase& which, const Workers& workers,
                       const std::stop_token& stop) {
    const ModelRates& truth = request.rateSets[which.rateSet];
    const std::uint64_t seed =
        randomStream(request.seed, which.tree * request.rateSets.size() + which.rateSet)();
    const DataSet complete =
        simulate({.rates = truth, .species = request.species, .seed = seed}, workers);
    const KnownTree known =
        knownTree(complete, which.kind, {.completeness = request.levels[which.level]}, seed);

    McmcOptions options;
    options.model = truth.model;
    options.convention.sampling = known.sampling;
    options.targetEss = Summary::leastUsefulEss; // The trees differ far more than such runs do.
    options.seed = seed;
    options.threads = 1;
    RunControl control;
    const std::stop_callback passOn(stop, [&] { control.stop(); });
    FractionObserver observer([](double) {});
    const McmcResult result = runMcmc(known.data, options, control, observer);
    workers.throwIfStopped();

    PowerOutcome outcome{.tipShare = static_cast<double>(known.data.tree.tipCount()) /
                                     static_cast<double>(request.species),
                         .hasConverged = result.ending == McmcEnding::Converged,
                         .hasFailed = result.ending == McmcEnding::Failed};
    if (!outcome.hasFailed) {
        std::ranges::transform(
            result.summary.quantities, outcome.estimates.begin(), [](const Summary& summary) {
                return MeanAndInterval{summary.mean, summary.lower, summary.upper};
            });
    }
    return outcome;
}

void addTo(PowerPoint& point, const PowerOutcome& outcome) {
    point.unconverged += outcome.hasConverged ? 0 : 1;
    if (outcome.hasFailed) {
        return;
    }
    const auto count = static_cast<double>(++point.treeCount);
    const auto add = [count](double& mean, double value) { mean += (value - mean) / count; };
    const MeanAndInterval& difference = outcome.estimates[static_cast<std::size_t>(Quantity::RRel)];
    add(point.tipShare, outcome.tipShare);
    add(point.detected, difference.lower > 0 || difference.upper < 0 ? 1 : 0);
    for (std::size_t quantity = 0; quantity < summarisedCount; ++quantity) {
        for (const auto part :
             {&MeanAndInterval::mean, &MeanAndInterval::lower, &MeanAndInterval::upper}) {
            add(point.estimates[quantity].*part, outcome.estimates[quantity].*part);
        }
    }
}

} // namespace

std::optional<std::vector<double>> parseLevels(const QStringList& words) {
    std::set<double, std::greater<>> levels;
    for (QString word : words) {
        const double unit = word.contains(u'%') ? 100 : 1;
        levels.insert(numberInCell(word.remove(u'%').trimmed()).value_or(0) / unit);
    }
    const bool isValid = !levels.empty() && levels.size() <= PowerRequest::mostLevels &&
                         *levels.begin() <= 1 &&
                         *levels.rbegin() >= KnowledgeLoss::leastCompleteness;
    return isValid ? std::optional(std::vector(levels.begin(), levels.end())) : std::nullopt;
}

ModelRates medianRates(const RunRecord& run) {
    ModelRates rates{run.request.options.model, {}};
    for (const Quantity rate : parametersOf(rates.model)) {
        rates.parameters.push_back(run.result->summary[rate].median);
    }
    return rates;
}

void imitate(const RunRecord& run, const DataSet& data, PowerRequest& request) {
    request.rateSets = {medianRates(run)};
    const double species =
        tally(data.tree, data.compositions).livingSpecies(run.request.options.convention.sampling);
    request.species = std::clamp(static_cast<std::size_t>(std::llround(species)),
                                 PowerRequest::fewestSpecies, maxSimulatedSpecies);
}

std::vector<PowerCase> casesOf(const PowerRequest& request) {
    std::vector<PowerCase> cases;
    for (std::size_t tree = 0; tree < request.trees; ++tree) {
        for (std::size_t level = 0; level < request.levels.size(); ++level) {
            for (std::size_t rateSet = 0; rateSet < request.rateSets.size(); ++rateSet) {
                for (const Knowledge kind : kindsOfKnowledge) {
                    if ((kind == Knowledge::Complete) == (request.levels[level] == 1)) {
                        cases.push_back({rateSet, tree, level, kind});
                    }
                }
            }
        }
    }
    return cases;
}

PowerResults PowerResults::adaptedTo(const PowerRequest& other) const {
    PowerResults adapted = *this;
    adapted.request.trees = other.trees;
    if (adapted.request != other) {
        return {other};
    }
    adapted.outcomes.erase(adapted.outcomes.lower_bound(casesOf(other).size()),
                           adapted.outcomes.end());
    return adapted;
}

void runPowerStudy(const PowerResults& done, Part part, std::size_t threads,
                   const std::stop_token& stop, const OutcomeCallback& finished) {
    const std::vector<PowerCase> cases = casesOf(done.request);
    std::vector<std::size_t> open;
    std::ranges::copy_if(part.chains(cases.size()), std::back_inserter(open),
                         [&](std::size_t place) { return !done.outcomes.contains(place); });
    const ThreadPool workers(threads, stop);
    std::mutex mutex;
    workers.forEach(open.size(), [&](std::size_t index) {
        workers.throwIfStopped();
        const PowerOutcome outcome = outcomeOf(done.request, cases[open[index]], workers, stop);
        const std::scoped_lock lock(mutex);
        finished(open[index], outcome);
    });
}

std::vector<PowerPoint> powerCurve(const PowerResults& results, std::size_t rateSet,
                                   Knowledge method) {
    const std::vector<PowerCase> cases = casesOf(results.request);
    std::vector<PowerPoint> points;
    points.reserve(results.request.levels.size());
    for (const double level : results.request.levels) {
        points.push_back({level});
    }
    for (const auto& [place, outcome] : results.outcomes) {
        const PowerCase& which = cases.at(place);
        if (which.rateSet == rateSet &&
            (which.kind == method || which.kind == Knowledge::Complete)) {
            addTo(points[which.level], outcome);
        }
    }
    std::erase_if(points, [](const PowerPoint& point) { return point.treeCount == 0; });
    return points;
}

} // namespace cladewise

#include "core/analysis/mcmc.h"

#include "core/analysis/checked_likelihood.h"
#include "core/analysis/progress_meter.h"
#include "core/analysis/thread_pool.h"
#include "core/inference/slice_sampler.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <utility>

namespace cladewise {
namespace {

constexpr double maxRhat = 1.01;

/// The least converged of a run's quantities.
struct Convergence {
    double ess = infinity; ///< Bulk or tail.
    double rhat = 0;

    explicit Convergence(const PosteriorSummary& summary) {
        for (const Summary& quantity : summary.quantities) {
            const bool measured = !std::isnan(quantity.bulkEss + quantity.tailEss + quantity.rhat);
            ess = measured ? std::min({ess, quantity.bulkEss, quantity.tailEss}) : 0;
            rhat = measured ? std::max(rhat, quantity.rhat) : infinity;
        }
    }

    bool reaches(double targetEss) const { return ess >= targetEss && rhat < maxRhat; }
};

/// Chains advance in step, and stop at lengths that depend only on their draws. So the number of
/// threads changes nothing but the time.
class Run {
    Q_DECLARE_TR_FUNCTIONS(Mcmc)

public:
    Run(std::span<const DataSet> dataSets, const McmcOptions& options, RunControl& control,
        McmcObserver& observer)
        : options_(options), control_(control), observer_(observer),
          workers_(options.threads, control.stopToken()), draws_(dataSets.size() * options.chains) {
        std::vector<Prior> priors;
        for (const std::optional<Prior>& prior : options.priors) {
            priors.push_back(prior.value_or(defaultPrior(dataSets, options.convention)));
        }
        for (const DataSet& data : dataSets) {
            const CheckedLikelihood likelihood(data, options.convention, ModelKind::Bisse,
                                               workers_);
            const auto logLikelihood = [this, likelihood](std::span<const double> rates,
                                                          double floor) {
                control_.waitWhilePaused();
                return likelihood(options_.constraints.expand(rates), floor);
            };
            targets_.push_back({logLikelihood, options.constraints.reduce(priors)});
        }
    }

    McmcResult run() {
        try {
            start();
            advanceTo(warmUpSteps);
            return sample();
        } catch (const Stopped&) {
            return cutShort(McmcEnding::Stopped, tr("Stopped before the end of the run."));
        } catch (const AnalysisError& error) {
            return cutShort(McmcEnding::Failed,
                            tr("The run could not go on. %1").arg(QString::fromUtf8(error.what())));
        }
    }

private:
    static constexpr std::size_t warmUpSteps = 200;

    struct Chain {
        RandomEngine random;
        SliceSampler sampler;
        ChainState state;
    };

    void start() {
        // Until it is measured, guess that one draw in ten is effective.
        plannedSteps_ = warmUpSteps + options_.steps.value_or(drawsPerChain(10));
        for (std::size_t index = 0; index < draws_.size(); ++index) {
            chains_.push_back({randomStream(options_.seed, index),
                               SliceSampler(targets_[index / options_.chains]),
                               {}});
        }
        workers_.forEach(chains_.size(), [this](std::size_t index) {
            std::optional<ChainState> state =
                targets_[index / options_.chains].randomStart(chains_[index].random);
            if (!state) {
                throw AnalysisError(tr("The data are impossible at every rate that was tried."));
            }
            chains_[index].state = std::move(*state);
        });
    }

    /// For the target ESS, if `draws` make one effective draw.
    std::size_t drawsPerChain(double draws) const {
        constexpr double fewest = 50;
        return static_cast<std::size_t>(
            std::max(fewest, draws * options_.targetEss / static_cast<double>(options_.chains)));
    }

    McmcResult sample() {
        const std::size_t limit =
            options_.steps.value_or(std::max<std::size_t>(drawsPerChain(1000), 25'000));
        for (std::size_t length = options_.steps.value_or(drawsPerChain(1));;) {
            advanceTo(warmUpSteps + length);
            const PosteriorSummary summary = summarisePosterior(draws_, workers_, targets_.size());
            const Convergence convergence(summary);
            if (convergence.reaches(options_.targetEss) || length == limit) {
                return finished(summary);
            }
            // ESS grows as the length, and R-hat - 1 falls as its inverse.
            const double shortfall = std::max(options_.targetEss / convergence.ess,
                                              (convergence.rhat - 1) / (maxRhat - 1));
            const auto grown = [&](double mostGrowth) {
                const double growth = std::clamp(1.05 * shortfall, 1.1, mostGrowth);
                return std::min(limit,
                                static_cast<std::size_t>(growth * static_cast<double>(length)));
            };
            plannedSteps_ = warmUpSteps + grown(100);
            length = grown(2);
        }
    }

    /// In short turns, so that all chains are seen to move even where they outnumber the cores.
    void advanceTo(std::size_t steps) {
        constexpr double turnSeconds = 0.05;
        while (stepsDone_ < steps) {
            const std::size_t turn = std::min(turnSteps_, steps - stepsDone_);
            workers_.forEach(chains_.size(), [&](std::size_t index) { advance(index, turn); });
            stepsDone_ += turn;
            const double pace = meter_.lap(static_cast<double>(turn)) / static_cast<double>(turn);
            turnSteps_ = std::min(4 * turnSteps_, static_cast<std::size_t>(turnSeconds / pace) + 1);

            const auto planned = static_cast<double>(std::max(plannedSteps_, steps));
            const auto done = static_cast<double>(stepsDone_);
            observer_.progressed({.warmingUp = stepsDone_ < warmUpSteps,
                                  .fraction = done / planned,
                                  .secondsLeft = meter_.secondsFor(planned - done)});
        }
    }

    void advance(std::size_t index, std::size_t steps) {
        const bool warmingUp = stepsDone_ < warmUpSteps;
        auto& [random, sampler, state] = chains_[index];
        for (std::size_t step = 0; step < steps; ++step) {
            sampler.step(state, random, warmingUp);
            const Draw draw(options_.constraints.expand(state.point), state.logLikelihood,
                            state.logPrior);
            if (!warmingUp) {
                draws_[index].push_back(draw);
            }
            const std::scoped_lock lock(observerMutex_);
            observer_.drawn(index, draw, warmingUp);
        }
    }

    McmcResult finished(const PosteriorSummary& summary) {
        const Convergence convergence(summary);
        const bool converged = convergence.reaches(options_.targetEss);
        const QString verdict =
            converged
                ? tr("Converged: the lowest ESS is %L1 and the highest R-hat %L2.")
                : tr("Not converged: the lowest ESS is %L1 (the target is %L3) and the highest "
                     "R-hat %L2 (it should be under %L4). Run more steps.");
        QString message =
            verdict.arg(std::floor(convergence.ess), 0, 'f', 0).arg(convergence.rhat, 0, 'f', 3);
        if (!converged) {
            message = message.arg(options_.targetEss).arg(maxRhat);
        }
        return {std::move(draws_), summary,
                converged ? McmcEnding::Converged : McmcEnding::NotConverged, message};
    }

    McmcResult cutShort(McmcEnding ending, const QString& message) {
        constexpr std::size_t summarisedAtOnce = 10'000;
        const std::size_t stride = 1 + drawCount(draws_) / summarisedAtOnce;
        const PosteriorSummary summary = summarisePosterior(
            thinned(draws_, stride), ThreadPool(options_.threads), targets_.size());
        return {std::move(draws_), summary, ending, message, stride};
    }

    const McmcOptions& options_;
    RunControl& control_;
    McmcObserver& observer_;
    std::mutex observerMutex_;
    ThreadPool workers_;
    std::vector<Target> targets_;
    std::vector<Chain> chains_;
    Chains draws_;
    std::size_t stepsDone_ = 0; ///< By each chain, warm-up included.
    std::size_t plannedSteps_ = 0;
    std::size_t turnSteps_ = 1;
    ProgressMeter meter_;
};

} // namespace

Prior defaultPrior(const DataSet& data, const Convention& convention) {
    std::array<double, observedStateCount> known{};
    double sampled = 0;
    for (const NodeIndex tip : data.tree.tips()) {
        sampled += data.compositions[tip].meanRichness();
        for (std::size_t state = 0; state < observedStateCount; ++state) {
            known[state] += data.compositions[tip].known[state];
        }
    }
    // Species of unknown state are taken to be in each state as often as the known are.
    const double share0 = known[0] + known[1] > 0 ? known[0] / (known[0] + known[1]) : 0.5;
    const double species =
        sampled * (share0 / convention.sampling[0] + (1 - share0) / convention.sampling[1]);
    return Prior::exponential(2 * std::log(species) / data.tree.rootAge());
}

Prior defaultPrior(std::span<const DataSet> dataSets, const Convention& convention) {
    double total = 0;
    for (const DataSet& data : dataSets) {
        total += defaultPrior(data, convention).mean();
    }
    return Prior::exponential(total / static_cast<double>(dataSets.size()));
}

McmcResult runMcmc(const DataSet& data, const McmcOptions& options, RunControl& control,
                   McmcObserver& observer) {
    return runMcmc(std::span(&data, 1), options, control, observer);
}

McmcResult runMcmc(std::span<const DataSet> dataSets, const McmcOptions& options,
                   RunControl& control, McmcObserver& observer) {
    return Run(dataSets, options, control, observer).run();
}

} // namespace cladewise

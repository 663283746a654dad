#include "core/analysis/checked_likelihood.h"
#include "core/analysis/class_order.h"
#include "core/analysis/convergence.h"
#include "core/analysis/mcmc_state.h"
#include "core/analysis/prior_text.h"
#include "core/analysis/progress_meter.h"
#include "core/analysis/submodels.h"
#include "core/analysis/thread_pool.h"

#include <QCoreApplication>

#include <algorithm>
#include <atomic>
#include <deque>
#include <mutex>
#include <utility>

namespace cladewise {
namespace {

struct SamplerTraits {
    std::size_t warmUpSteps;
    double likelihoodsPerStep; ///< These two only guide the first estimates of time.
    double stepsPerEffectiveDraw;
};

SamplerTraits traitsOf(SamplerKind kind) {
    return kind == SamplerKind::Slice ? SamplerTraits{200, 35, 10} : SamplerTraits{20, 1.1, 3};
}

/// Chains advance in step, and stop at lengths that depend only on their draws. So the number of
/// threads changes nothing but the time. Work goes in short turns, so that every chain is seen to
/// move, and between turns the state is whole and can be saved.
class Run {
    Q_DECLARE_TR_FUNCTIONS(Mcmc)

public:
    Run(std::span<const DataSet> dataSets, const McmcOptions& options, McmcState state,
        Chains draws, RunControl& control, McmcObserver& observer)
        : options_(options), traits_(traitsOf(options.sampler)), control_(control),
          observer_(observer), workers_(options.threads, control.stopToken()),
          state_(std::move(state)), draws_(std::move(draws)),
          chains_(state_.part.chains(dataSets.size() * options.chains)) {
        draws_.resize(dataSets.size() * options.chains);
        if (state_.groups.empty()) {
            state_.groups.resize(dataSets.size());
            for (const std::size_t chain : chains_) {
                state_.groups[chain / options.chains].chains.push_back(
                    {randomStream(options.seed, chain), {}, {}});
            }
            state_.nextCheck = options.steps.value_or(stepsForTarget(1));
        }
        const std::vector<Prior> priors = priorsOf(dataSets, options);
        const JointPrior prior(options.constraints.reduce(priors),
                               classOrder(Model(options.model), options.constraints, priors));
        constexpr std::uint64_t firstGroupStream = 1ULL << 32; // Past those of the chains.
        for (std::size_t index = 0; index < dataSets.size(); ++index) {
            groups_.emplace_back(targetOf(dataSets[index], prior), options.sampler,
                                 randomStream(options.seed, firstGroupStream + index),
                                 std::move(state_.groups[index]), submodelConstraints());
        }
        plannedSteps_ = options.steps.value_or(stepsForTarget(traits_.stepsPerEffectiveDraw));
    }

    McmcResult run() {
        try {
            requireUsableOptions();
            prepare();
            advanceTo(state_.warmUpSteps, traits_.warmUpSteps, true);
            return sample();
        } catch (const Stopped&) {
            return cutShort(McmcEnding::Stopped, tr("Stopped before the end of the run."));
        } catch (const ChainGroup::NoStart&) {
            return failed(tr("The data are impossible at every rate that was tried."));
        } catch (const AnalysisError& error) {
            return failed(QString::fromUtf8(error.what()));
        }
    }

private:
    Target targetOf(const DataSet& data, const JointPrior& prior) const {
        const CheckedLikelihood likelihood(data, options_.convention, options_.model, workers_);
        const auto with = [this, &likelihood](Accuracy accuracy) {
            return [this, likelihood, accuracy](std::span<const double> free, double floor) {
                control_.waitWhilePaused();
                workers_.throwIfStopped();
                return likelihood(options_.constraints.expand(free), floor, accuracy);
            };
        };
        return {with(Accuracy::Exact), prior, with(Accuracy::Rough)};
    }

    void requireUsableOptions() const {
        if (options_.constraints.freeParameters(options_.parameterCount()).empty()) {
            throw AnalysisError(tr("Every rate is fixed, so there is nothing to sample."));
        }
        if (options_.sampler == SamplerKind::ReversibleJump && !options_.constraints.empty()) {
            throw AnalysisError(tr("Averaging over the submodels allows no other constraints."));
        }
        if (options_.sampler == SamplerKind::ReversibleJump && options_.model != ModelKind::Bisse) {
            throw AnalysisError(tr("Only BiSSE has submodels to average over."));
        }
        for (const std::optional<Prior>& prior : options_.priors) {
            if (prior && !prior->isValid()) {
                throw AnalysisError(validityRule(prior->kind()));
            }
        }
    }

    /// Of each chain, for the target ESS, if `steps` make one effective draw.
    std::size_t stepsForTarget(double steps) const {
        constexpr double fewestEffective = 50;
        const double effective = options_.targetEss / static_cast<double>(draws_.size());
        return static_cast<std::size_t>(steps * std::max(effective, fewestEffective));
    }

    void prepare() {
        for (;;) {
            // A few at a time, since each takes much memory while it is prepared.
            std::vector<std::size_t> active;
            for (std::size_t index = 0; index < groups_.size(); ++index) {
                if (!groups_[index].prepared() && active.size() < workers_.threadCount()) {
                    active.push_back(index);
                }
            }
            if (active.empty()) {
                return;
            }
            const std::size_t points =
                std::max(meter_.unitsInTurn(static_cast<double>(active.size())),
                         workers_.threadCount() / active.size());
            std::atomic<std::size_t> done = 0;
            workers_.forEach(active.size(),
                             [&](std::size_t index) { done += prepare(active[index], points); });
            endTurn(static_cast<double>(done), true);
        }
    }

    /// Returns the number of points evaluated.
    std::size_t prepare(std::size_t index, std::size_t points) {
        ChainGroup& group = groups_[index];
        const std::size_t before = group.snapshot().fitLogLikelihoods.size();
        group.prepare(points, workers_);
        const std::size_t done = group.snapshot().fitLogLikelihoods.size() - before;
        if (state_.warmUpSteps == 0) {
            std::size_t turn = before;
            for (const ChainState& state : group.preview(done)) {
                report(firstChainOf(index) + turn++ % group.chainCount(), drawOf(state), true);
            }
        }
        return done;
    }

    McmcResult sample() {
        const std::size_t limit = options_.steps.value_or(stepsForTarget(500));
        for (;;) {
            advanceTo(state_.keptSteps, state_.nextCheck, false);
            if (state_.part.count > 1) {
                return finished({}, McmcEnding::NotConverged,
                                tr("Part %1 of %2 is done. Merge the parts for the results.")
                                    .arg(state_.part.index + 1)
                                    .arg(state_.part.count));
            }
            const PosteriorSummary summary = summarisePosterior(draws_, workers_, groups_.size());
            const Convergence convergence(summary, options_);
            if (convergence.reached() || state_.keptSteps >= limit) {
                return finished(summary, convergence.ending(), convergence.message());
            }
            const auto grown = [&](double mostGrowth) {
                const double growth = std::clamp(1.05 * convergence.shortfall(), 1.1, mostGrowth);
                return std::min(limit, static_cast<std::size_t>(
                                           growth * static_cast<double>(state_.keptSteps)));
            };
            plannedSteps_ = grown(100);
            state_.nextCheck = grown(2);
        }
    }

    void advanceTo(std::size_t& stepsDone, std::size_t steps, bool warmingUp) {
        while (stepsDone < steps) {
            const std::size_t turn = std::min(meter_.unitsInTurn(workPerStep()), steps - stepsDone);
            workers_.forEach(chains_.size(), [&](std::size_t index) {
                advance(chains_.front() + index, turn, warmingUp);
            });
            stepsDone += turn;
            endTurn(static_cast<double>(turn) * workPerStep(), warmingUp);
        }
    }

    void advance(std::size_t chain, std::size_t steps, bool warmingUp) {
        const std::size_t group = chain / options_.chains;
        for (std::size_t step = 0; step < steps; ++step) {
            const Draw draw = drawOf(groups_[group].step(chain - firstChainOf(group), warmingUp));
            if (!warmingUp) {
                draws_[chain].push_back(draw);
            }
            report(chain, draw, warmingUp);
        }
    }

    std::size_t firstChainOf(std::size_t group) const {
        return std::max(group * options_.chains, chains_.front());
    }

    Draw drawOf(const ChainState& state) const {
        return {options_.constraints.expand(state.point), state.logLikelihood, state.logPrior,
                options_.model};
    }

    void report(std::size_t chain, const Draw& draw, bool warmingUp) {
        const std::scoped_lock lock(observerMutex_);
        observer_.drawn(chain, draw, warmingUp);
    }

    /// Work is counted in likelihoods.
    double workPerStep() const {
        return traits_.likelihoodsPerStep * static_cast<double>(chains_.size());
    }

    void endTurn(double work, bool warmingUp) {
        meter_.lap(work);
        const std::size_t steps = state_.warmUpSteps + state_.keptSteps;
        const std::size_t planned = traits_.warmUpSteps + std::max(plannedSteps_, state_.nextCheck);
        double done = static_cast<double>(steps) * workPerStep();
        double left = static_cast<double>(planned - steps) * workPerStep();
        for (const ChainGroup& group : groups_) {
            done += static_cast<double>(group.snapshot().fitLogLikelihoods.size());
            left += static_cast<double>(group.pointsLeft());
        }
        observer_.progressed({.warmingUp = warmingUp,
                              .fraction = done / (done + left),
                              .secondsLeft = meter_.secondsFor(left)});
        if (observer_.wantsState()) {
            observer_.reached(wholeState());
        }
    }

    McmcState wholeState() const {
        McmcState state = state_;
        std::ranges::transform(groups_, state.groups.begin(), &ChainGroup::snapshot);
        return state;
    }

    McmcResult finished(const PosteriorSummary& summary, McmcEnding ending,
                        const QString& message) {
        state_.finished = true;
        observer_.reached(wholeState());
        return {std::move(draws_), summary, ending, message};
    }

    McmcResult failed(const QString& cause) {
        return cutShort(McmcEnding::Failed, tr("The run could not go on. %1").arg(cause));
    }

    McmcResult cutShort(McmcEnding ending, const QString& message) {
        constexpr std::size_t summarisedAtOnce = 10'000;
        const std::size_t stride = 1 + drawCount(draws_) / summarisedAtOnce;
        const PosteriorSummary summary = summarisePosterior(
            thinned(draws_, stride), ThreadPool(options_.threads), groups_.size());
        return {std::move(draws_), summary, ending, message, stride};
    }

    const McmcOptions& options_;
    SamplerTraits traits_;
    RunControl& control_;
    McmcObserver& observer_;
    std::mutex observerMutex_;
    ThreadPool workers_;
    McmcState state_; ///< Its groups have moved into `groups_`.
    Chains draws_;
    ChainRange chains_;
    std::deque<ChainGroup> groups_;
    std::size_t plannedSteps_ = 0;
    ProgressMeter meter_;
};

} // namespace

McmcResult continueMcmc(std::span<const DataSet> dataSets, const McmcOptions& options,
                        McmcState state, Chains draws, RunControl& control,
                        McmcObserver& observer) {
    return Run(dataSets, options, std::move(state), std::move(draws), control, observer).run();
}

} // namespace cladewise

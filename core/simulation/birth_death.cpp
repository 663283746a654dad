#include "core/simulation/birth_death.h"

#include "core/base/log_space.h"
#include "core/simulation/variates.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace cladewise {
namespace {

using Cause = SimulationRefused::Cause;

constexpr std::size_t maxAttempts = 200'000;

const char* explanation(Cause cause) {
    switch (cause) {
    case Cause::Explodes:
        return "the rates give too many species";
    case Cause::DiesOut:
        return "the rates give trees that die out or stop growing";
    default:
        return "the rates give too many events for the tree's growth";
    }
}

void require(bool holds, const char* rule) {
    if (!holds) {
        throw std::invalid_argument(rule);
    }
}

bool isRate(double value) {
    return value >= 0 && value < 1e300; // A million of them can be added.
}

void check(const Rates& rates, const TreeGoal& goal) {
    const auto isRow = [](const StateVector& row) { return std::ranges::all_of(row, isRate); };
    require(isRow(rates.lambda) && isRow(rates.mu) && std::ranges::all_of(rates.q, isRow),
            "rates are finite and not negative");
    require(isRow(goal.startWeights) &&
                std::ranges::max(std::span(goal.startWeights).first(rates.stateCount)) > 0,
            "some state has a weight at the start");
    require(std::ranges::all_of(goal.sampling, [](double f) { return f > 0 && f <= 1; }),
            "sampling fractions are above 0 and at most 1");
    require(goal.maxSpecies <= maxSimulatedSpecies, "a tree has at most 1,000,000 species");
    if (const auto* species = std::get_if<TreeGoal::Species>(&goal.end)) {
        const std::size_t atStart = goal.start == TreeGoal::Start::Crown ? 2 : 1;
        require(species->count >= atStart && species->count <= goal.maxSpecies,
                "a tree has at least the species that it starts with, and at most 1,000,000");
    } else {
        const double age = std::get<TreeGoal::Age>(goal.end).time;
        require(age > 0 && age < infinity, "a tree's age is finite and above 0");
    }
}

/// Gillespie's method, with the living lineages listed by state.
class Process {
public:
    Process(const Rates& rates, const TreeGoal& goal, RandomEngine& random, const Workers& workers,
            History* history)
        : rates_(rates), goal_(goal), random_(random), workers_(workers), history_(history) {
        for (std::size_t state = 0; state < rates.stateCount; ++state) {
            const double change = std::reduce(rates.q[state].begin(), rates.q[state].end());
            eventRates_[state] = {rates.lambda[state], rates.mu[state], change};
            pace_[state] = rates.lambda[state] + rates.mu[state] + change;
        }
        if (const auto* species = std::get_if<TreeGoal::Species>(&goal.end)) {
            constexpr std::size_t eventsPerSpecies = 30;
            wantedSpecies_ = species->count;
            eventsLeft_ += eventsPerSpecies * species->count;
        } else {
            endTime_ = std::get<TreeGoal::Age>(goal.end).time;
        }
    }

    SimulatedTree run() {
        for (attempts_ = 0; attempts_ < maxAttempts; ++attempts_) {
            start();
            if (grow() && sample()) {
                if (history_ != nullptr) {
                    history_->finish(time_);
                }
                return genealogy_.treeAt(time_);
            }
        }
        throw SimulationRefused(Cause::DiesOut);
    }

private:
    using Lineage = Genealogy::Lineage;
    enum Event : std::uint8_t { Speciation, Extinction, Transition };

    void start() {
        std::ranges::for_each(living_, &std::vector<Lineage>::clear);
        const std::size_t state =
            drawWeighted(std::span(goal_.startWeights).first(rates_.stateCount), random_);
        living_[state].push_back(genealogy_.restart());
        if (history_ != nullptr) {
            history_->restart(living_[state].back(), state);
        }
        livingCount_ = 1;
        time_ = 0;
        if (goal_.start == TreeGoal::Start::Crown) {
            apply(Speciation, state);
        }
    }

    bool isLost() const {
        return genealogy_.isExtinct() ||
               (goal_.start == TreeGoal::Start::Crown && !genealogy_.keepsFirstSplit());
    }

    /// Whether the attempt reached the end.
    bool grow() {
        while (!isLost()) {
            StateVector byState;
            double total = 0;
            for (std::size_t state = 0; state < rates_.stateCount; ++state) {
                byState[state] = pace_[state] * static_cast<double>(living_[state].size());
                total += byState[state];
            }
            time_ = std::min(time_ + drawExponential(random_) / total, endTime_);
            if (time_ == endTime_) {
                return time_ < infinity;
            }
            const std::size_t state =
                drawWeighted(std::span(byState).first(rates_.stateCount), random_);
            const auto event = static_cast<Event>(drawWeighted(eventRates_[state], random_));
            if (event == Speciation && livingCount_ == wantedSpecies_) {
                return true;
            }
            apply(event, state);
            keepWithinLimits();
        }
        return false;
    }

    /// To a random lineage in `state`.
    void apply(Event event, std::size_t state) {
        std::vector<Lineage>& alike = living_[state];
        const Lineage lineage =
            std::exchange(alike[drawIndex(alike.size(), random_)], alike.back());
        alike.pop_back();
        if (event == Speciation) {
            const std::array daughters = genealogy_.split(lineage, time_, state);
            alike.insert(alike.end(), daughters.begin(), daughters.end());
            ++livingCount_;
            record(lineage, {daughters[0], daughters[1]}, state);
        } else if (event == Extinction) {
            genealogy_.remove(lineage);
            --livingCount_;
            record(lineage, {}, state);
        } else {
            const std::size_t next = drawWeighted(rates_.q[state], random_);
            living_[next].push_back(lineage);
            record(lineage, {lineage}, next);
        }
    }

    void record(Lineage lineage, std::initializer_list<Lineage> successors, std::size_t state) {
        if (history_ != nullptr) {
            history_->record(lineage, time_, successors, state);
        }
    }

    void keepWithinLimits() {
        constexpr std::size_t manyAttempts = 100;
        constexpr std::size_t eventsBetweenLooks = 1 << 14;
        if (livingCount_ > goal_.maxSpecies) {
            throw SimulationRefused(Cause::Explodes);
        }
        if (--eventsLeft_ == 0) {
            throw SimulationRefused(attempts_ < manyAttempts ? Cause::TooManyEvents
                                                             : Cause::DiesOut);
        }
        if (eventsLeft_ % eventsBetweenLooks == 0) {
            workers_.throwIfStopped();
        }
    }

    /// Whether enough is left.
    bool sample() {
        for (std::size_t state = 0; state < rates_.stateCount; ++state) {
            for (const Lineage lineage : living_[state]) {
                genealogy_.setState(lineage, state);
                if (drawUniform(random_) > goal_.sampling[rates_.observed[state]]) {
                    genealogy_.remove(lineage);
                }
            }
        }
        return !isLost();
    }

    const Rates& rates_;
    const TreeGoal& goal_;
    RandomEngine& random_;
    const Workers& workers_;
    History* history_;
    std::array<std::array<double, 3>, maxStateCount> eventRates_{}; ///< By state, then by Event.
    StateVector pace_{};                                            ///< Their sums.
    std::size_t wantedSpecies_ = 0;
    double endTime_ = infinity;
    std::size_t eventsLeft_ = 20'000'000; ///< For all attempts together.
    std::size_t attempts_ = 0;

    Genealogy genealogy_;
    std::array<std::vector<Lineage>, maxStateCount> living_;
    std::size_t livingCount_ = 0;
    double time_ = 0;
};

} // namespace

SimulationRefused::SimulationRefused(Cause cause)
    : std::runtime_error(explanation(cause)), cause_(cause) {}

SimulatedTree simulateTree(const Rates& rates, const TreeGoal& goal, RandomEngine& random,
                           const Workers& workers, History* history) {
    check(rates, goal);
    return Process(rates, goal, random, workers, history).run();
}

DataSet observe(SimulatedTree simulated, const Rates& rates) {
    std::vector<Composition> compositions(simulated.tree.nodeCount());
    for (const NodeIndex tip : simulated.tree.tips()) {
        compositions[tip] = Composition::speciesInState(rates.observed[simulated.states[tip]]);
    }
    return {std::move(simulated.tree), std::move(compositions)};
}

} // namespace cladewise

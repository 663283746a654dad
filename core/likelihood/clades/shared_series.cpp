#include "core/likelihood/clades/shared_series.h"

#include "core/likelihood/clades/known_states.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <ranges>
#include <set>

namespace cladewise {
namespace {

/// Long rows suit the stepper's blocks.
std::size_t majorStateOf(const std::vector<StemClade>& clades) {
    std::array<int, observedStateCount> most{};
    for (const StemClade& clade : clades) {
        most = {std::max(most[0], clade.composition.known[0]),
                std::max(most[1], clade.composition.known[1])};
    }
    return most[1] > most[0] ? 1 : 0;
}

/// How fast things happen, for choosing steps.
struct Pace {
    double fastest;
    double turnover = 0;      ///< The highest lambda + mu.
    double growth = infinity; ///< The lowest lambda - mu.

    explicit Pace(const BranchingSystem& system) : fastest(system.fastest) {
        for (std::size_t i = 0; i < system.stateCount; ++i) {
            const double net = std::reduce(system.linear[i].begin(), system.linear[i].end());
            turnover = std::max(turnover, 2 * system.lambda[i] - net);
            growth = std::min(growth, net);
        }
    }

    /// Transitions so fast that a stable method should step over them.
    bool isStiff(double age) const { return fastest > 8 * (turnover + 20 / age); }

    /// The time in which a clade's probability grows by a factor of e, by eq. 17 at the worst.
    double riseTime(int richness, double age) const {
        const double exponent = std::clamp(growth * age, 1e-6, 50.0);
        return age * std::expm1(exponent) / (exponent * richness);
    }
};

} // namespace

/// One pass over all the stops, with steps scaled by `fineness`.
class SharedSeries::Pass {
public:
    Pass(const SharedSeries& series, const BranchingSystem& system, double fineness,
         const Workers& workers)
        : series_(series), system_(system), workers_(workers), pace_(system),
          stiff_(pace_.isStiff(series.stops_.back().age)), fineness_(fineness),
          stepper_(system, series.stops_.front().shape, series.majorState_, workers.vectorWidth()),
          probes_(series.probes_.size() * system.stateCount) {
        for (std::size_t index = 0; index < probes_.size(); ++index) {
            probes_[index].value = stepper_.value(termOf(index), index % system.stateCount);
        }
    }

    std::vector<CladeProbability> run() {
        std::vector<CladeProbability> probabilities(series_.clades_.size());
        for (const Stop& stop : series_.stops_) {
            while (age_ < stop.age) {
                workers_.throwIfStopped();
                const double steps = std::ceil((stop.age - age_) / longestStep(stop));
                const double end = std::lerp(age_, stop.age, 1 / steps);
                stepper_.advance(end - age_, stop.shape);

                followErrors();
                age_ = end;
            }
            for (const std::size_t clade : stop.clades) {
                probabilities[clade] = read(clade);
            }
        }
        return probabilities;
    }

private:
    struct Probe {
        double value = 0;
        double error = 0;
    };

    SeriesTerm termOf(std::size_t probe) const {
        return series_.probes_[probe / system_.stateCount];
    }

    /// The factors are set so that a first pass nearly always holds.
    double longestStep(const Stop& stop) const {
        // A clade that is large for its age acts like a singularity just past its stem.
        const double singularity = stop.age + 3 * pace_.riseTime(stop.richness, stop.age);
        return fineness_ * std::min({2 / pace_.fastest + age_, // While the tips' states fade.
                                     stiff_ ? infinity : 7 / pace_.fastest, 2.8 / pace_.turnover,
                                     0.7 * (singularity - age_), 0.36 * stop.age});
    }

    /// The step's polynomial has half the method's order, so its last coefficients, squared, show
    /// the error. An early error counts for little in a term that then grows.
    void followErrors() {
        for (std::size_t index = 0; index < probes_.size(); ++index) {
            auto& [value, error] = probes_[index];
            const double* nodes = stepper_.nodeValues(termOf(index), index % system_.stateCount);
            const double end = std::abs(nodes[Radau::nodeCount - 1]);
            const double size = std::max(std::abs(value), end);
            if (size > 0) {
                const auto [seventh, eighth] = Radau::rule().lastCoefficients(value, nodes);
                const double last = (std::abs(eighth) + 0.05 * std::abs(seventh)) / size;
                error = error * (end / size) + size * 0.2 * last * last;
            }
            value = nodes[Radau::nodeCount - 1];
        }
    }

    CladeProbability read(std::size_t clade) const {
        constexpr double rounding = 1e-11;
        constexpr double underflow = 1e-250;
        const Reading& reading = series_.readings_[clade];
        CladeProbability probability;
        for (std::size_t state = 0; state < system_.stateCount; ++state) {
            if (!system_.canProduce(state, series_.clades_[clade].composition)) {
                continue;
            }
            double value = 0;
            for (const auto& [term, weight] : reading.terms) {
                value += weight * stepper_.value(term, state);
            }
            // Stiff steps fall short of the method's order; only a second pass shows by how much.
            double relativeError = stiff_ ? 1 : rounding;
            for (const auto& [index, copies] : reading.probes) {
                const Probe& probe = probes_[index * system_.stateCount + state];
                relativeError += probe.error > 0 ? copies * probe.error / std::abs(probe.value) : 0;
            }
            // An improbable clade rests on the far tails of smaller ones, which magnifies errors.
            relativeError *= std::max(1.0, std::pow(std::log(std::abs(value) + underflow) / 20, 2));
            probability.set(state, value, value > underflow ? relativeError * value : infinity, 0);
        }
        return probability;
    }

    const SharedSeries& series_;
    const BranchingSystem& system_;
    const Workers& workers_;
    Pace pace_;
    bool stiff_;
    double fineness_;
    SeriesStepper stepper_;
    std::vector<Probe> probes_; ///< By probe, then by state.
    double age_ = 0;
};

SharedSeries::SharedSeries(std::vector<StemClade> clades)
    : clades_(std::move(clades)), majorState_(majorStateOf(clades_)) {
    std::map<double, Stop> byAge;
    for (const auto& [composition, age] : clades_) {
        Stop& stop = byAge.try_emplace(age, Stop{age}).first->second;
        stop.richness = std::max(stop.richness, composition.richness);
        stop.clades.push_back(readings_.size());
        readings_.push_back(readingOf(composition));
    }
    SeriesShape shape;
    for (Stop& stop : byAge | std::views::values | std::views::reverse) {
        for (const std::size_t clade : stop.clades) {
            shape.include(clades_[clade].composition, majorState_);
        }
        stop.shape = shape;
        stops_.push_back(std::move(stop));
    }
    std::ranges::reverse(stops_);
}

SharedSeries::Reading SharedSeries::readingOf(const Composition& clade) {
    const auto termWith = [&](int inState0) {
        const auto first = static_cast<std::size_t>(inState0);
        const auto second = static_cast<std::size_t>(clade.richness - inState0);
        return majorState_ == 0 ? SeriesTerm{second, first} : SeriesTerm{first, second};
    };
    Reading reading;
    const KnownStates known(clade);
    for (int j = known.first(); j <= known.last(); ++j) {
        reading.terms.emplace_back(termWith(j), std::exp(known.logWeight(j)));
    }
    const auto follow = [&](SeriesTerm term, double copies) {
        const auto index =
            static_cast<std::size_t>(std::ranges::find(probes_, term) - probes_.begin());
        if (index == probes_.size()) {
            probes_.push_back(term);
        }
        reading.probes.emplace_back(index, copies);
    };
    // The clade's likeliest make-up, halved down to a single species in each state that it has.
    SeriesTerm term = termWith(known.peak(0));
    double copies = 1;
    for (; term.row > 1 || term.column > 1; copies *= 2) {
        follow(term, copies);
        term = {(term.row + 1) / 2, (term.column + 1) / 2};
    }
    follow(term, copies);
    follow({term.row, 0}, copies / 2);
    follow({0, term.column}, copies / 2);
    return reading;
}

double SharedSeries::cost(const std::vector<StemClade>& clades) {
    constexpr double stepsToFirstStop = 4;
    const std::size_t majorState = majorStateOf(clades);
    SeriesShape shape;
    std::set<double> ages;
    for (const StemClade& clade : clades) {
        shape.include(clade.composition, majorState);
        ages.insert(clade.stemAge);
    }
    return shape.stepCost() * (stepsToFirstStop + static_cast<double>(ages.size()));
}

std::vector<CladeProbability> SharedSeries::probabilities(const BranchingSystem& system,
                                                          const Workers& workers) const {
    std::vector<CladeProbability> best = Pass(*this, system, 1, workers).run();
    for (const double fineness : {0.6, 0.3, 0.12}) {
        if (std::ranges::all_of(best, &CladeProbability::holds)) {
            break;
        }

        std::vector<CladeProbability> finer = Pass(*this, system, fineness, workers).run();
        for (std::size_t clade = 0; clade < best.size(); ++clade) {
            finer[clade].improveWith(finer[clade].checkedAgainst(best[clade]));
        }
        best = std::move(finer);
    }
    return best;
}

} // namespace cladewise

#include "core/likelihood/clades/generating_function.h"

#include "core/base/log_space.h"
#include "core/likelihood/clades/branching_integrator.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <type_traits>
namespace cladewise {
namespace {

constexpr double searchError = 1e-11;

BranchingSystem inTimeUnit(BranchingSystem system, double unit) {
    system.fastest *= unit;
    for (std::size_t i = 0; i < system.size; ++i) {
        system.source[i] *= unit;
        system.lambda[i] *= unit;
        for (double& rate : system.linear[i]) {
            rate *= unit;
        }
    }
    return system;
}

template <class Lanes>
void setLane(Lanes& lanes, std::size_t lane, double value) {
    lanes[lane] = value;
}

template <class Lanes>
void setLane(LanePair<Lanes>& pair, std::size_t lane, double value) {
    setLane(lane < laneCount<Lanes> ? pair.low : pair.high, lane % laneCount<Lanes>, value);
}

template <class Lanes>
void setLane(ComplexLanes<Lanes>& lanes, std::size_t lane, Complex value) {
    setLane(lanes.real, lane, value.real());
    setLane(lanes.imag, lane, value.imag());
}

/// Calls `kernel`, a lambda templated on the system's size and the lane type.
template <class Kernel>
void runKernel(const BranchingSystem& system, const Workers& workers, const Kernel& kernel) {
    withFixedSize<BranchingSystem::maxSize>(system.size, [&]<std::size_t N>() {
        runInLanes(workers.vectorWidth(),
                   [&]<class Lanes>() { kernel.template operator()<N, Lanes>(); });
    });
}

} // namespace

/// As many points as there are lanes, followed together from the present to the age.
template <std::size_t N, class Number>
class GeneratingFunction::Batch {
public:
    using Integrator = BranchingIntegrator<N, Number>;
    using Lanes = decltype(magnitude(Number{}));

    /// Takes the first of `points`; spare lanes repeat the last.
    template <class Scalar>
    Batch(const GeneratingFunction& function, std::span<const Point<Scalar>> points)
        : function_(function), system_(function.system_),
          integrator_(system_, function.fixedPoint_, initialValues(system_, points)) {}

    /// The integrator's offsets at the age.
    typename Integrator::Values run(double relativeError) {
        // A step's error is well below its last term.
        const double tolerance = 10 * relativeError;
        // Each e-fold nearer a pole takes a few steps. Far more means rates that differ by more
        // digits than a double has.
        double stepsLeft = 600 + 2 * system_.fastest;
        for (double time = 0;;) {
            function_.workers_.throwIfStopped();
            if constexpr (std::is_same_v<Number, Lanes>) {
                dropDivergingLanes(1 - time);
            }
            const double step = integrator_.expand(tolerance);
            if (time + step >= 1) {
                return integrator_.offsetsAfter(1 - time);
            }
            if (!(time + step > time) || --stepsLeft < 0) { // The values will not be finite.
                return integrator_.offsetsAfter(infinity);
            }
            // A step that the clock can hold exactly: near a pole, time's last digit counts.
            const double next = time + step;
            integrator_.advance(next - time);
            time = next;
        }
    }

    /// G, which is u at x = y = 0 less u here.
    Number value(std::size_t state, const typename Integrator::Values& offsets) const {
        const Baseline& baseline = function_.baseline_;
        const std::size_t output = system_.outputOf(state);
        double originGap = baseline.origin[state] - integrator_.origin(output);
        double scale = -1;
        if (baseline.exponent != 0 || integrator_.exponent() != 0) {
            originGap = std::ldexp(originGap, -baseline.exponent);
            scale = std::ldexp(scale, integrator_.exponent() - baseline.exponent);
        }
        return scale * offsets[output] + (originGap + baseline.offset[state]);
    }

    const Integrator& integrator() const { return integrator_; }
    bool diverged(std::size_t lane) const { return diverged_[lane] != 0; }

private:
    template <class Scalar>
    static typename Integrator::Values initialValues(const BranchingSystem& system,
                                                     std::span<const Point<Scalar>> points) {
        typename Integrator::Values values{};
        for (std::size_t lane = 0; lane < laneCount<Lanes>; ++lane) {
            const Point<Scalar>& point = points[std::min(lane, points.size() - 1)];
            for (std::size_t i = 0; i < N; ++i) {
                setLane(values[i], lane, system.sampling[i] * point[system.observed[i]]);
            }
        }
        return values;
    }

    /// Once lambda F^2 outweighs the other terms, F is infinite within about 1 / (lambda F).
    void dropDivergingLanes(double timeLeft) {
        if (integrator_.exponent() != 0) {
            return;
        }
        auto& offsets = integrator_.offsets();
        const double limit = std::max(8 * system_.fastest, 2 / timeLeft);
        for (std::size_t i = 0; i < N; ++i) {
            const Lanes growth = -system_.lambda[i] * (offsets[i] + integrator_.origin(i));
            diverged_ = growth > limit ? Lanes{} + 1 : diverged_;
        }
        for (Lanes& offset : offsets) {
            offset = diverged_ > 0 ? Lanes{} : offset;
        }
    }

    const GeneratingFunction& function_;
    const BranchingSystem& system_;
    Integrator integrator_;
    Lanes diverged_{}; ///< 1 in each lane that has.
};

GeneratingFunction::GeneratingFunction(const BranchingSystem& system, double age,
                                       double relativeError, const Workers& workers)
    : system_(inTimeUnit(system, age)), fixedPoint_(system_.fixedPoint()),
      relativeError_(relativeError), workers_(workers) {
    const std::array<Point<double>, 1> zero{{{1, 1}}};
    runKernel(system_, workers_, [&]<std::size_t N, class Lanes>() {
        Batch<N, Lanes> batch(*this, std::span<const Point<double>>(zero));
        const auto offsets = batch.run(relativeError_);
        baseline_.exponent = batch.integrator().exponent();
        for (std::size_t state = 0; state < stateCount(); ++state) {
            baseline_.origin[state] = batch.integrator().origin(system_.outputOf(state));
            baseline_.offset[state] = offsets[system_.outputOf(state)][0];
        }
    });
}

std::vector<Complex> GeneratingFunction::at(std::span<const Point<Complex>> points) const {
    std::vector<Complex> values(stateCount() * points.size());
    runKernel(system_, workers_, [&]<std::size_t N, class Lanes>() {
        // More variables than two are enough to keep the processor busy.
        using Wide = std::conditional_t<N == 2, LanePair<Lanes>, Lanes>;
        for (std::size_t first = 0; first < points.size(); first += laneCount<Wide>) {
            const std::size_t count = std::min(laneCount<Wide>, points.size() - first);
            Batch<N, ComplexLanes<Wide>> batch(*this, points.subspan(first));
            const auto offsets = batch.run(relativeError_);
            for (std::size_t state = 0; state < stateCount(); ++state) {
                const auto value = batch.value(state, offsets);
                for (std::size_t lane = 0; lane < count; ++lane) {
                    values[state * points.size() + first + lane] = {value.real[lane],
                                                                    value.imag[lane]};
                }
            }
        }
    });
    return values;
}

std::vector<StateVector> GeneratingFunction::atReal(std::span<const Point<double>> points) const {
    std::vector<StateVector> values(points.size());
    runKernel(system_, workers_, [&]<std::size_t N, class Lanes>() {
        for (std::size_t first = 0; first < points.size(); first += laneCount<Lanes>) {
            const std::size_t count = std::min(laneCount<Lanes>, points.size() - first);
            Batch<N, Lanes> batch(*this, points.subspan(first));
            const auto offsets = batch.run(searchError);
            for (std::size_t state = 0; state < stateCount(); ++state) {
                const Lanes value = batch.value(state, offsets);
                const double noise =
                    10 * searchError * background(state) + std::numeric_limits<double>::min();
                for (std::size_t lane = 0; lane < count; ++lane) {
                    const bool finite = !batch.diverged(lane) && std::isfinite(value[lane]);
                    values[first + lane][state] = finite ? std::max(value[lane], noise) : infinity;
                }
            }
        }
    });
    return values;
}

double GeneratingFunction::logScale() const {
    return baseline_.exponent * std::numbers::ln2;
}

double GeneratingFunction::background(std::size_t state) const {
    return std::abs(baseline_.offset[state]);
}

} // namespace cladewise

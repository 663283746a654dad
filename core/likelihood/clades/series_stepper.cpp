#include "core/likelihood/clades/series_stepper.h"

#include "core/likelihood/flow_series.h"

#include <algorithm>
#include <array>

namespace cladewise {
namespace {

constexpr std::size_t nodeCount = Radau::nodeCount;
constexpr std::size_t blockSize = SeriesShape::blockSize;

/// 1 - E at the nodes of a step that starts from `start`.
template <std::size_t K>
std::array<std::array<double, K>, nodeCount>
survivalAtNodes(const BranchingSystem& system, const StateVector& start, double step) {
    constexpr double tolerance = 1e-11;
    constexpr double negligible = 1e-100; // Keeps S from vanishing, where it no longer matters.
    SmallMatrix<double, K> growth;
    std::array<double, K> lambda;
    std::array<double, K> survival;
    for (std::size_t i = 0; i < K; ++i) {
        survival[i] = start[i];
        lambda[i] = step * system.lambda[i];
        for (std::size_t j = 0; j < K; ++j) {
            growth[i][j] = step * system.linear[i][j];
        }
    }
    const Radau::Values& nodes = Radau::rule().nodes;
    std::array<std::array<double, K>, nodeCount> atNodes;
    double time = 0;
    for (std::size_t node = 0; node < nodeCount;) {
        survival[0] += negligible;
        const FlowSeries<K> series(growth, lambda, survival);
        const double reach = std::min(series.stepFor(tolerance), 1.0);
        for (; node < nodeCount && nodes[node] <= time + reach; ++node) {
            atNodes[node] = series.survivalAt(nodes[node] - time);
        }
        survival = series.survivalAt(reach);
        time += reach;
    }
    return atNodes;
}

} // namespace

template <std::size_t K, class Lanes>
class SeriesStepper::Step {
public:
    Step(SeriesStepper& stepper, double step) : stepper_(stepper) {
        const BranchingSystem& system = stepper.system_;
        const auto survival = survivalAtNodes<K>(system, stepper.survival_, step);
        std::ranges::copy(survival.back(), stepper.survival_.begin());

        // Values at the nodes, Y, solve Y = start + step integrals (A Y + lambda G^2).
        // The matrix is transposed, so that each row of its inverse is one input's effect.
        const auto& integrals = Radau::rule().integrals;
        SmallMatrix<double, size> equations;
        for (std::size_t input = 0; input < size; ++input) {
            const std::size_t j = input / nodeCount;
            const std::size_t node = input % nodeCount;
            for (std::size_t i = 0; i < K; ++i) {
                const double rate =
                    system.linear[i][j] - (i == j ? 2 * system.lambda[i] * survival[node][i] : 0);
                for (std::size_t end = 0; end < nodeCount; ++end) {
                    equations[input][i * nodeCount + end] = -step * rate * integrals[end][node];
                }
            }
            equations[input][input] += 1;
        }
        const SmallMatrix<double, size> effects = inverse(equations);
        for (std::size_t input = 0; input < size; ++input) {
            const std::size_t state = input / nodeCount;
            addScaled(fromStart_[state], 1, effects[input].data());
            for (std::size_t node = 0; node < nodeCount; ++node) {
                addScaled(fromHalfSquare_[state * nodeCount + node],
                          2 * step * system.lambda[state] * integrals[input % nodeCount][node],
                          effects[input].data());
            }
        }
    }

    void run(const SeriesShape& shape) {
        for (std::size_t row = 0; row < shape.rowLengths.size(); ++row) {
            const std::size_t length = shape.rowLengths[row];
            for (std::size_t first = 0; first < length; first += blockSize) {
                solveBlock({row, first}, std::min(blockSize, length - first));
            }
        }
    }

private:
    static constexpr std::size_t size = K * nodeCount; ///< Of one term: by state, then by node.
    static constexpr std::size_t width = laneCount<Lanes>;
    static constexpr std::size_t sliceCount = size / width;
    using Slices = std::array<Lanes, sliceCount>;

    static void addScaled(Slices& sum, double factor, const void* term) {
        for (std::size_t slice = 0; slice < sliceCount; ++slice) {
            sum[slice] += factor * sliceOf(term, slice);
        }
    }

    static Lanes sliceOf(const void* term, std::size_t slice) {
        return loadLanes<Lanes>(static_cast<const char*>(term) + slice * sizeof(Lanes));
    }

    AtNodes* at(SeriesTerm term) const { return &stepper_.nodes_[stepper_.indexOf(term) * K]; }

    void solveBlock(SeriesTerm first, std::size_t count) {
        // As zeros, the block's own terms drop out of the products until they are solved.
        std::fill_n(at(first), blockSize * K, AtNodes{});
        std::array<Slices, blockSize> halfSquares;
        for (std::size_t slice = 0; slice < sliceCount; slice += 2) {
            sumEarlierProducts(first, slice, halfSquares);
        }
        for (std::size_t offset = 0; offset < count; ++offset) {
            Slices& halfSquare = halfSquares[offset];
            // In the very first block, this loop meets each pair twice.
            const double share = first == SeriesTerm{} ? 0.5 : 1;
            for (std::size_t solved = 0; solved < offset; ++solved) {
                const AtNodes* own = at({first.row, first.column + solved});
                const AtNodes* other = at({0, offset - solved});
                for (std::size_t slice = 0; slice < sliceCount; ++slice) {
                    halfSquare[slice] += share * sliceOf(other, slice) * sliceOf(own, slice);
                }
            }
            solveTerm({first.row, first.column + offset}, halfSquare);
        }
    }

    /// Half of G^2 for a block of terms, in two slices. Nearly all the time goes here; blocks let
    /// each loaded value serve four products.
    void sumEarlierProducts(SeriesTerm first, std::size_t slice,
                            std::array<Slices, blockSize>& halfSquares) const {
        std::array<std::array<Lanes, 2>, blockSize> sums{};
        const auto addRows = [&](std::size_t lowRow) {
            const AtNodes* rising = at({lowRow, 0});
            const AtNodes* falling = at({first.row - lowRow, first.column});
            for (std::size_t column = 0; column < first.column + blockSize; ++column) {
                for (std::size_t half = 0; half < 2; ++half) {
                    const Lanes factor = sliceOf(rising, slice + half);
                    for (std::size_t offset = 0; offset < blockSize; ++offset) {
                        sums[offset][half] += factor * sliceOf(falling + offset * K, slice + half);
                    }
                }
                rising += K;
                falling -= K;
            }
        };
        if (first.row % 2 == 0) {
            addRows(first.row / 2);
            for (auto& sum : sums) {
                sum = {0.5 * sum[0], 0.5 * sum[1]};
            }
        }
        for (std::size_t lowRow = 0; 2 * lowRow < first.row; ++lowRow) {
            addRows(lowRow);
        }
        for (std::size_t offset = 0; offset < blockSize; ++offset) {
            halfSquares[offset][slice] = sums[offset][0];
            halfSquares[offset][slice + 1] = sums[offset][1];
        }
    }

    void solveTerm(SeriesTerm term, const Slices& halfSquare) {
        double* values = &stepper_.values_[stepper_.indexOf(term) * K];
        const auto input = [&](std::size_t index) {
            return halfSquare[index / width][index % width];
        };
        std::array<Slices, 2> sums{}; // Two, so that neither waits for the other.
        for (std::size_t state = 0; state < K; ++state) {
            addScaled(sums[0], values[state], &fromStart_[state]);
        }
        for (std::size_t index = 0; index < size; index += 2) {
            addScaled(sums[0], input(index), &fromHalfSquare_[index]);
            addScaled(sums[1], input(index + 1), &fromHalfSquare_[index + 1]);
        }
        AtNodes* target = at(term);
        for (std::size_t slice = 0; slice < sliceCount; ++slice) {
            const std::size_t index = slice * width;
            storeLanes(&target[index / nodeCount].values[index % nodeCount],
                       sums[0][slice] + sums[1][slice]);
        }
        for (std::size_t state = 0; state < K; ++state) {
            values[state] = target[state].values.back();
        }
    }

    SeriesStepper& stepper_;
    std::array<Slices, K> fromStart_{};
    std::array<Slices, size> fromHalfSquare_{};
};

SeriesStepper::SeriesStepper(const BranchingSystem& system, const SeriesShape& shape,
                             std::size_t majorState, VectorWidth width)
    : system_(system), width_(width), rowStride_(shape.rowLengths.front() + 2 * blockSize),
      values_(std::max<std::size_t>(shape.rowLengths.size(), 2) * rowStride_ * system.stateCount),
      nodes_(values_.size()) {
    for (std::size_t state = 0; state < system.stateCount; ++state) {
        const SeriesTerm itself =
            system.observed[state] == majorState ? SeriesTerm{0, 1} : SeriesTerm{1, 0};
        values_[indexOf(itself) * system.stateCount + state] = system.sampling[state];
        survival_[state] = system.sampling[state];
    }
}

void SeriesStepper::advance(double step, const SeriesShape& shape) {
    withFixedSize<maxStateCount>(system_.stateCount, [&]<std::size_t K>() {
        runInLanes(width_, [&]<class Lanes>() { Step<K, Lanes>(*this, step).run(shape); });
    });
}

} // namespace cladewise

#include "core/data/pooling.h"

#include <algorithm>
#include <cstdint>

namespace cladewise {
namespace {

int cappedSum(int one, int other) {
    constexpr std::int64_t cap = 1'000'000'000;
    return static_cast<int>(std::min(std::int64_t{one} + other, cap));
}

} // namespace

Composition pooled(const Composition& one, const Composition& other) {
    Composition sum{.richness = cappedSum(one.richness, other.richness),
                    .richnessSpread = cappedSum(one.richnessSpread, other.richnessSpread)};
    std::ranges::transform(one.known, other.known, sum.known.begin(), cappedSum);
    return sum;
}

} // namespace cladewise

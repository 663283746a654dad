#pragma once

#include "core/data/data_set.h"
#include "core/inference/random.h"
#include "core/likelihood/convention.h"
#include "core/likelihood/model.h"

#include <string>

namespace cladewise::test {

/// Seeded inputs for property tests.
class RandomInputs {
public:
    explicit RandomInputs(std::uint64_t seed) : random_(randomStream(seed, 0)) {}

    double uniform(double low = 0, double high = 1);
    double logUniform(double low, double high);
    int integer(int low, int high);
    bool chance(double probability) { return uniform() < probability; }

    /// Rates within a factor of ten of `typical`; with `awkward`, some are 0, 1e-9 or high.
    Rates rates(ModelKind kind, double typical, bool awkward);

    Convention convention();

    /// With all, some, few or none of the states known.
    Composition clade(int richness);

    /// A tree of age 1 whose tips are species. `ties` is the chance of a branch of length 0.
    DataSet dataSet(int tips, double ties = 0);

private:
    RandomEngine random_;
};

/// For failure messages.
std::string describe(const Rates& rates);

/// CLADEWISE_TRIALS times `usual`, for a longer search than the test suite can afford.
int trialCount(int usual);

} // namespace cladewise::test

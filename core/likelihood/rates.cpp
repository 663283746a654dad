#include "core/likelihood/rates.h"

#include <algorithm>
#include <numeric>

namespace cladewise {

SmallMatrix<double, maxStateCount> Rates::growth() const {
    SmallMatrix<double, maxStateCount> matrix = q;
    for (std::size_t i = 0; i < stateCount; ++i) {
        matrix[i][i] = lambda[i] - mu[i] - std::reduce(q[i].begin(), q[i].end());
    }
    return matrix;
}

double Rates::fastest() const {
    double highest = 0;
    for (std::size_t i = 0; i < stateCount; ++i) {
        highest = std::max(highest, lambda[i] + mu[i] + std::reduce(q[i].begin(), q[i].end()));
    }
    return highest;
}

} // namespace cladewise

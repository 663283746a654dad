// Times one clade's probability on one thread, from 2 species to the limit. Prints CSV for
// plot_clade_sizes.R, and the peak memory.

#include "core/likelihood/clades/clade_solver.h"
#include "core/likelihood/model.h"
#include "tests/benchmarks/timing.h"

#include <cmath>
#include <cstdio>
#include <sys/resource.h>

int main() {
    using namespace cladewise;
    const std::array parameters{0.1, 0.2, 0.03, 0.03, 0.01, 0.01}; // The paper's unequal rates.
    const BranchingSystem system(Model(ModelKind::Bisse).rates(parameters), {1, 1});
    const auto withKnown = [](int richness, int known) {
        const int inState0 = (known + 2) / 5;
        return Composition{richness, {inState0, known - inState0}};
    };

    std::puts("species,known,milliseconds,error");
    for (const int richness : {2, 5, 10, 20, 50, 100, 200, 500, 1000, 3000, 10'000, 30'000, 100'000,
                               300'000, maxCladeRichness}) {
        // The age at which a lineage in state 1 expects this many descendants.
        const double age = std::log(richness) / (parameters[1] - parameters[3]);
        for (const auto& [name, known] :
             {std::pair{"all", richness}, {"half", richness / 2}, {"one", 1}, {"none", 0}}) {
            const CladeSolver solver({{withKnown(richness, known), age}});
            double error = 0;
            const double seconds = test::secondsFor(
                [&] { error = solver.probabilities(system, Workers()).front().relativeError(); },
                0.1);
            std::printf("%d,%s,%.4f,%.1e\n", richness, name, 1000 * seconds, error);
        }
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::fprintf(stderr, "Peak memory: %ld MB\n", usage.ru_maxrss / 1024);
}

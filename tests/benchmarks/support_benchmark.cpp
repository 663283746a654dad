#include "core/formats/matrix_file.h"
#include "core/support/resampling.h"
#include "tests/benchmarks/timing.h"
#include "tests/common/shared_data.h"

#include <QProcess>
#include <QTemporaryFile>

#include <cstdio>

using namespace cladewise;
using namespace cladewise::test;

namespace {

struct PeerTimes {
    double ratchetSeconds = qQNaN();
    double ratchetLength = qQNaN();
    double replicatesPerSecond = qQNaN();
};

/// NaN unless R has phangorn. It is given the matrix as it was read, a set of states in each cell.
PeerTimes timePhangorn(const CharacterMatrix& matrix) {
    QTemporaryFile table;
    table.open();
    for (const std::vector<StateMask>& cells : matrix.characters) {
        for (const StateMask cell : cells) {
            table.write(QByteArray::number(cell) + ' ');
        }
        table.write("\n");
    }
    table.close();
    QProcess process;
    process.start("Rscript", {sourcePath("tests/benchmarks/time_phangorn.R"), table.fileName()});
    PeerTimes times;
    if (process.waitForFinished(-1) && process.exitCode() == 0) {
        QTextStream(&process) >> times.ratchetSeconds >> times.ratchetLength >>
            times.replicatesPerSecond;
    }
    return times;
}

/// Whole rounds of TBR on a best tree, with all that each bisection takes.
double rearrangementsPerSecond(const SearchGoal& goal, const UnrootedTree& best) {
    ScoredTree scored(goal.packed(), best, VectorWidth::Widest);
    RandomEngine random = randomStream(1, 0);
    const auto round = [&] { climb(scored, {}, random, Workers()); };
    round();
    const auto count = static_cast<double>(scored.examinedCount());
    return count / secondsFor(round, 1);
}

} // namespace

int main() {
    constexpr int seeds = 10;
    constexpr std::size_t replicates = 200;
    const auto file = loadMatrix(sharedPath("data/matrices/Zhu2013.nex"));
    const Characters characters(file->matrix);
    const SearchGoal goal{characters, Criterion::Parsimony};
    const Workers workers;

    BestTrees best;
    const double toEnd = secondsFor([&] { best = searchBestTrees(goal, {}, 1, workers); }, 0);
    double toBest = 0;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        toBest += secondsFor(
                      [&] {
                          for (std::size_t run = 0;
                               searchRun(goal, seed, run, workers).cost > best.cost;) {
                              ++run;
                          }
                      },
                      0) /
                  seeds;
    }
    const double rate =
        replicates /
        secondsFor([&] { resampledSupport(goal, Resampling::Bootstrap, replicates, 1, workers); },
                   0);
    const PeerTimes peer = timePhangorn(file->matrix);

    std::printf(
        "length %.0f: first reached in %.3f s (mean of %d seeds); the whole search takes %.2f s\n",
        characters.score(best.cost, goal.criterion), toBest, seeds, toEnd);
    std::printf("pratchet: length %.0f in %.1f s, which is %.0f and %.0f times as long\n",
                peer.ratchetLength, peer.ratchetSeconds, peer.ratchetSeconds / toBest,
                peer.ratchetSeconds / toEnd);
    std::printf("bootstrap: %.0f replicates a second, phangorn %.1f, ratio %.1f\n", rate,
                peer.replicatesPerSecond, rate / peer.replicatesPerSecond);
    std::printf("%.0f million rearrangements a second\n",
                rearrangementsPerSecond(goal, best.trees.front()) / 1e6);
}

// Effective draws a second, on one thread and with warm-up included, beside diversitree's.
//     sampler_benchmark [CASE...]

#include "core/analysis/mcmc.h"
#include "core/analysis/study.h"
#include "tests/benchmarks/timing.h"
#include "tests/common/shared_data.h"

#include <QProcess>
#include <QTemporaryFile>
#include <QTextStream>

#include <algorithm>
#include <cstdio>

namespace cladewise::test {
namespace {

/// What diversitree's tuned slice sampler spends on an effective draw of its worst parameter.
constexpr double peerLikelihoodsPerDraw = 286;

constexpr std::uint64_t seedCount = 5;

struct Case {
    QString name;
    QStringList files; ///< The tree, the states and perhaps the clades.
};

struct Silent : McmcObserver {
    void drawn(std::size_t /*chain*/, const Draw& /*draw*/, bool /*warmingUp*/) override {}
    void progressed(const McmcProgress& /*progress*/) override {}
};

DataSet dataOf(const Case& timed) {
    Study study;
    study.tree = loadTree(timed.files[0]);
    study.states = loadTable(timed.files[1]);
    study.clades = timed.files.size() > 2 ? loadTable(timed.files[2]) : nullptr;
    return prepare(study).data;
}

/// For one likelihood at draws from the posterior; NaN without R and diversitree.
double peerSeconds(const Case& timed, const std::vector<Draw>& chain) {
    QTemporaryFile points;
    points.open();
    const Chains sample = thinned({chain}, chain.size() / 40);
    for (const Draw& draw : sample.front()) {
        for (const double rate : draw.values().first(rateCount)) {
            points.write(QByteArray::number(rate, 'g', 17) + ' ');
        }
        points.write("\n");
    }
    points.close();
    QProcess peer;
    peer.start("Rscript", QStringList{sourcePath("tests/benchmarks/time_peer.R"), "diversitree",
                                      points.fileName()} +
                              timed.files);
    double seconds = qQNaN();
    if (peer.waitForFinished(-1) && peer.exitCode() == 0) {
        QTextStream(&peer) >> seconds;
    }
    return seconds;
}

void benchmark(const Case& timed) {
    const DataSet data = dataOf(timed);
    McmcOptions options;
    options.threads = 1;
    McmcResult result{};
    double seconds = 0;
    double ess = 0;
    for (options.seed = 1; options.seed <= seedCount; ++options.seed) {
        RunControl control;
        Silent silent;
        const double spent =
            secondsFor([&] { result = runMcmc(data, options, control, silent); }, 0);
        const double lowest =
            std::ranges::min(result.summary.quantities, {}, &Summary::bulkEss).bulkEss;
        std::printf("%s, seed %d: %.2f s, %zu draws, lowest bulk ESS %.0f. %s\n",
                    qPrintable(timed.name), static_cast<int>(options.seed), spent,
                    result.summary.drawCount, lowest, qPrintable(result.message));
        seconds += spent;
        ess += lowest;
    }
    const double peer = peerSeconds(timed, result.chains.front());
    const auto print = [&](const char* counted, double draws) {
        std::printf("%s, counting %s: %.0f effective draws a second, %.0f times diversitree's\n",
                    qPrintable(timed.name), counted, draws / seconds,
                    draws / seconds * peerLikelihoodsPerDraw * peer);
    };
    std::printf("%s: diversitree takes %.1f ms a likelihood\n", qPrintable(timed.name),
                1000 * peer);
    print("the lowest bulk ESS", ess);
    print("only the target", options.targetEss * seedCount);
}

} // namespace
} // namespace cladewise::test

int main(int argc, char** argv) {
    using namespace cladewise::test;
    const QCoreApplication application(argc, argv);
    const QStringList chosen = QCoreApplication::arguments().mid(1);
    const QString birds = sharedPath("data/shorebirds") + '/';
    const QString simulated = sharedPath("data/simulated") + '/';
    for (const Case& timed :
         {Case{"shorebirds",
               {birds + "Thomas-tree-exemplar.nex", birds + "states-15-percent.csv",
                birds + "Thomas-unresolved.csv"}},
          Case{"full500", {simulated + "full500.nwk", simulated + "full500-states.csv"}}}) {
        if (chosen.isEmpty() || chosen.contains(timed.name)) {
            benchmark(timed);
        }
    }
}

// Measures how long the window keeps its user waiting during a run.

#include "ui/window/appearance.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QEventLoop>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

using namespace cladewise;

namespace {

struct Wait {
    qint64 total = 0;
    qint64 longestStall = 0;
};

/// Runs the event loop until `done`, timing the gaps between the ticks of a 1 ms timer.
Wait waitUntil(const std::function<bool(qint64 milliseconds)>& done) {
    Wait wait;
    QElapsedTimer clock;
    QEventLoop loop;
    QTimer ticker;
    ticker.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        wait.longestStall = std::max(wait.longestStall, clock.elapsed() - wait.total);
        wait.total = clock.elapsed();
        if (done(wait.total)) {
            loop.quit();
        }
    });
    clock.start();
    ticker.start(1);
    loop.exec();
    return wait;
}

void print(const char* what, qint64 milliseconds) {
    std::printf("%-46s %6lld ms\n", what, milliseconds);
}

/// Opens the files for a run that does not end by itself, and prints why if there can be none.
bool load(MainWindow& window, const QCommandLineParser& parser) {
    QObject::connect(&window.files(), &InputFiles::failed,
                     [](const QString& message) { std::puts(qPrintable(message)); });
    const auto isReady = [&](qint64 milliseconds) {
        return milliseconds > 300 && !window.files().isReading() && window.document().isPrepared();
    };
    for (const QString& path : parser.positionalArguments()) {
        window.files().open(path);
    }
    print("Longest stall while opening and drawing", waitUntil(isReady).longestStall);
    window.document().change({}, [&](Project& project) {
        project.study.collapsePolytomies = true;
        project.study.coding.column = parser.value("column");
        project.options.steps = 100'000'000;
    });
    waitUntil(isReady);
    const QString obstacle = window.runner().obstacle();
    if (!obstacle.isEmpty()) {
        std::puts(qPrintable(obstacle));
    }
    return obstacle.isEmpty();
}

} // namespace

int main(int argc, char* argv[]) {
    QApplication application(argc, argv);
    setUpAppearance(application);
    QApplication::setQuitOnLastWindowClosed(false);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"column", "The trait's column.", "name"},
                       {"seconds", "The length of each of the two runs.", "number", "10"}});
    parser.addPositionalArgument("FILE", "A tree and its tables.", "FILE...");
    parser.process(application);

    auto window = std::make_unique<MainWindow>();
    window->show();
    waitUntil([](qint64 milliseconds) { return milliseconds > 300; });
    if (!load(*window, parser)) {
        return EXIT_FAILURE;
    }

    McmcJob& job = window->runner().job();
    const auto run = [&, length = 1000 * parser.value("seconds").toDouble()] {
        QTimer::singleShot(0, &window->runner(), &Runner::start);
        return waitUntil([&](qint64 elapsed) { return static_cast<double>(elapsed) > length; });
    };
    print("Longest stall during the run", run().longestStall);

    job.stop();
    const Wait stop = waitUntil([&](qint64) { return job.state() == McmcJob::State::Idle; });
    print("From Stop to the final results", stop.total);
    std::printf("  (%zu draws kept)\n", job.report().summary.drawCount);

    print("Longest stall during a second run", run().longestStall);
    QElapsedTimer clock;
    clock.start();
    window->close();
    print("From closing to the window gone", clock.elapsed());
    window.reset();
    print("From closing to every thread ended", clock.elapsed());
    return EXIT_SUCCESS;
}

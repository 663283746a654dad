// Pans and zooms large trees in the window's own panel, with wheel and mouse events, and prints
// what each frame costs. Usage: tree_view_benchmark [TIPS]

#include "tests/common/shaped_trees.h"
#include "tests/core/analysis/study_builder.h"
#include "tests/core/likelihood/random_inputs.h"
#include "tests/ui/tree_panel_driver.h"
#include "ui/panels/species_table.h"
#include "ui/panels/tree_search.h"
#include "ui/window/appearance.h"

#include <QElapsedTimer>
#include <QWheelEvent>

#include <algorithm>
#include <cstdio>
#include <ctime>

using namespace cladewise;
using namespace cladewise::test;

namespace {

/// In milliseconds. The processor's time bears a busy machine; the clock's is what a user sees.
struct Cost {
    double processor = 0;
    double clock = 0;
};

Cost costOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    const std::clock_t start = std::clock();
    work();
    QApplication::processEvents(); // Paints.
    return {1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC,
            static_cast<double>(timer.nsecsElapsed()) / 1e6};
}

/// States at random, a tenth unknown; a family for each 200 tips; one tip in 20 a clade.
Study studyOn(Tree tree, RandomInputs& random) {
    Study study;
    QString families = "species,family\n";
    for (std::size_t row = 0; row < tree.tipCount(); ++row) {
        const NodeIndex tip = tree.tips()[row];
        families += QString("%1,Family%2\n").arg(tree.name(tip).c_str()).arg(row / 200);
        study.edits[tip] = random.chance(0.05)  ? random.clade(random.integer(2, 50))
                           : random.chance(0.1) ? Composition()
                                                : Composition::speciesInState(random.chance(0.5));
    }
    study.tree = std::make_shared<const TreeFile>(TreeFile{.tree = std::move(tree)});
    study.classification = tableOf(families);
    study.groupsOnlyLabel = true;
    return study;
}

/// Zooms in on a node by the wheel until it goes no farther, and drags the tree at each level.
void explore(TreeView& view, NodeIndex node, std::vector<Cost>& frames) {
    QWidget* viewport = view.viewport();
    const QPoint middle = viewport->rect().center();
    view.zoomToFit();
    for (QSizeF size; size != view.frame().projection.bounds().size();) {
        size = view.frame().projection.bounds().size();
        view.pan(middle - view.positionOf(node));
        QApplication::processEvents();
        const QPoint pointer = view.positionOf(node);
        frames.push_back(costOf([&] {
            QWheelEvent wheel(pointer, viewport->mapToGlobal(pointer), {},
                              {0, 2 * QWheelEvent::DefaultDeltasPerStep}, {}, Qt::ControlModifier,
                              Qt::NoScrollPhase, false);
            QApplication::sendEvent(viewport, &wheel);
        }));
        QTest::mousePress(viewport, Qt::LeftButton, {}, middle);
        for (int step = 1; step <= 2; ++step) {
            frames.push_back(
                costOf([&] { QTest::mouseMove(viewport, middle + step * QPoint(13, 31)); }));
        }
        QTest::mouseRelease(viewport, Qt::LeftButton, {}, middle);
    }
}

void report(const char* tree, const char* shape, std::vector<Cost> frames) {
    std::printf("%-9s %-12s %6zu", tree, shape, frames.size());
    for (const auto measure : {&Cost::processor, &Cost::clock}) {
        std::ranges::sort(frames, {}, measure);
        std::printf(" %9.1f %7.1f", frames[frames.size() / 2].*measure, frames.back().*measure);
    }
    std::printf(" %10.0f\n", 1000 / frames.back().clock);
}

void timeTable(PanelDriver& user) {
    user.trigger("Species Table");
    auto& table = user.part<SpeciesTable>();
    const auto time = [](const char* what, const std::function<void()>& work) {
        const Cost cost = costOf(work);
        std::printf("%-40s %9.1f %9.1f\n", what, cost.processor, cost.clock);
    };
    std::printf("\n%-40s %9s %9s\n", "Milliseconds", "processor", "clock");
    time("Sort the table by name",
         [&] { table.sortByColumn(SpeciesModel::Name, Qt::DescendingOrder); });
    time("Find and select scattered tips",
         [&] { QTest::keyClick(&user.part<TreeSearch>(), Qt::Key_7); });
    time("Scroll the table by a page", [&] { QTest::keyClick(&table, Qt::Key_PageDown); });
    time("Select all", [&] { table.selectAll(); });
    time("Mark all, until the window responds", [&] { user.action("State 1").trigger(); });
    time("Then until the tree is recoloured", [&] { user.settle(); });
}

} // namespace

int main(int argc, char** argv) {
    QApplication application(argc, argv);
    setUpAppearance();
    const int tips = std::max(100, QApplication::arguments().value(1, "100000").toInt());
    const QSize size(1280, 720);
    RandomInputs random(1);
    const auto randomTree = [&] {
        return shapedTree(
            tips, [&](int clade) { return random.integer(1, clade - 1); },
            [](int clade) { return std::log(clade); });
    };

    std::printf("Milliseconds for a frame of %d tips\n%-29s %17s %17s %10s\n", tips, "",
                "processor", "clock", "least");
    std::printf("%-9s %-12s %6s %9s %7s %9s %7s %10s\n", "tree", "layout", "frames", "median",
                "worst", "median", "worst", "frames/s");
    for (const auto& [name, tree] : {std::pair("balanced", balancedTree(tips)),
                                     {"ladder", ladderTree(tips)},
                                     {"random", randomTree()}}) {
        PanelDriver user(studyOn(tree, random), size);
        for (const char* shape : {"Rectangular", "Fan"}) {
            user.trigger(shape);
            std::vector<Cost> frames;
            const std::vector<NodeIndex>& all = tree.tips();
            for (const NodeIndex node : {NodeIndex{0}, tree.parent(all[all.size() / 2]),
                                         all[all.size() / 3], all[all.size() * 7 / 8]}) {
                explore(user.view(), node, frames);
            }
            report(name, shape, frames);
        }
    }
    PanelDriver user(studyOn(randomTree(), random), size);
    timeTable(user);
}

#include "tests/common/shaped_trees.h"
#include "tests/core/likelihood/random_inputs.h"
#include "tests/ui/text_recorder.h"
#include "ui/figures/lineage_plot.h"
#include "ui/figures/polygon_cut.h"
#include "ui/figures/threshold_scale.h"
#include "ui/figures/tree_drawing.h"
#include "ui/figures/tree_hit.h"
#include "ui/figures/tree_painter.h"

#include <QPainter>
#include <QTest>

#include <algorithm>
#include <numeric>

using namespace cladewise;

namespace {

constexpr std::array shapes{TreeShape::Rectangular, TreeShape::Fan};

/// ((A, B), C): A is in state 0, B is unknown, and C is a clade of 16.
std::shared_ptr<const PreparedStudy> smallStudy() {
    Tree tree({{noNode, 10, ""}, {0, 4, ""}, {1, 0, "A_a"}, {1, 0, "<b>B&b"}, {0, 0, "C"}});
    std::vector<Composition> compositions(tree.nodeCount());
    compositions[2] = Composition::speciesInState(0);
    compositions[4] = {.richness = 16, .known = {4, 8}};
    return std::make_shared<const PreparedStudy>(
        PreparedStudy{.data = {std::move(tree), compositions}, .stateNames = {"no", "yes"}});
}

/// With clades, and families of any size.
std::shared_ptr<const PreparedStudy> randomStudy(test::RandomInputs& random, int tips) {
    const Tree tree = test::shapedTree(
        tips, [&](int size) { return random.integer(1, size - 1); }, [](int size) { return size; });
    std::vector<Composition> compositions(tree.nodeCount());
    std::vector<QString> families(tree.nodeCount());
    const double cladeShare = random.uniform(-0.5, 1);
    int family = 0;
    for (const NodeIndex tip : tree.tips()) {
        compositions[tip] = random.clade(random.chance(cladeShare) ? random.integer(2, 400) : 1);
        family += random.chance(0.15) ? 1 : 0;
        families[tip] = QString("Family%1idae").arg(family);
    }
    PreparedStudy study{.data = {tree, compositions}, .stateNames = {"eggs", "live young"}};
    if (random.chance(0.7)) {
        study.ranks = QStringList{"family"};
        study.groups = {families};
    }
    return std::make_shared<const PreparedStudy>(std::move(study));
}

Figure figureOf(const TreeDrawing& drawing, QSizeF size) {
    return {.title = {}, .size = size, .paint = [=](QPainter& painter) {
                drawing.paintWhole(painter, {{}, size}, {}, {});
            }};
}

QStringList textsOf(const TreeDrawing& drawing, QSizeF size) {
    const test::TextRecorder recorder(figureOf(drawing, size));
    QStringList texts;
    for (const test::TextRecorder::Piece& piece : recorder.pieces) {
        texts << piece.text;
    }
    return texts;
}

QImage pictureOf(const TreeScene& scene, const TreeFrame& frame) {
    QImage image(frame.whole.size().toSize(), QImage::Format_RGB32);
    image.fill(scene.style().paper);
    QPainter painter(&image);
    paintTree(painter, scene, frame, {.screenDotsPerPixel = 1});
    return image;
}

} // namespace

class TreeDrawingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English)); }

    void trianglesGrowWithTheRootOfRichness() {
        const TreeScene scene(smallStudy(), {}, {});
        QCOMPARE(scene.layout().places[2].height(), 1.0);
        QCOMPARE(scene.layout().places[4].height(), 4.0);

        PreparedStudy huge = *smallStudy();
        huge.data.compositions[3].richness = 9;
        huge.data.compositions[4].richness = 90'000;
        const TreeScene scaled(std::make_shared<const PreparedStudy>(huge), {}, {});
        QCOMPARE(scaled.triangleHeight(4) / scaled.triangleHeight(3), 100.0);
        QCOMPARE(scaled.layout().places[3].height(), 1.0);
    }

    void tipsShowTheirStatesAndCladesTheirShares() {
        for (const Style& style : {Style(), Style::greyscale()}) {
            for (const TreeShape shape : shapes) {
                const TreeScene scene(smallStudy(), {.shape = shape}, style);
                const TreeFrame frame = frameTree(scene, {0, 0, 600, 500});
                const QImage image = pictureOf(scene, frame);
                const auto colourAt = [&](double beyondRim, double row) {
                    return image.pixelColor(
                        frame.projection.point({frame.projection.rim() + beyondRim, row})
                            .toPoint());
                };
                QCOMPARE(colourAt(8, 0.5), style.stateColours[0]);
                QCOMPARE(colourAt(8, 1.5), style.paper);
                for (const double beyondRim : {-6.0, 8.0}) {
                    QCOMPARE(colourAt(beyondRim, 2.6), style.stateColours[0]);
                    QCOMPARE(colourAt(beyondRim, 4), style.stateColours[1]);
                    QCOMPARE(colourAt(beyondRim, 5.4), style.paper);
                }
            }
        }
    }

    void crowdedTipsShowTheirSharesUnmixed() {
        const Tree tree = test::balancedTree(20'000);
        std::vector<Composition> compositions(tree.nodeCount());
        for (std::size_t row = 0; row < tree.tipCount(); ++row) {
            if (row % 3 < 2) {
                compositions[tree.tips()[row]] = Composition::speciesInState(row % 3);
            }
        }
        const TreeScene scene(
            std::make_shared<const PreparedStudy>(PreparedStudy{.data = {tree, compositions}}), {},
            {});
        const TreeFrame frame = frameTree(scene, {0, 0, 600, 400});
        const QImage image = pictureOf(scene, frame);
        const QPoint middle = positionOf(scene, frame, tree.tips()[10'000]).toPoint();
        QCOMPARE(image.pixelColor(middle - QPoint(4, 0)), scene.style().stateColours[0]);
        QCOMPARE(image.pixelColor(middle), scene.style().paper);
        QCOMPARE(image.pixelColor(middle + QPoint(3, 0)), scene.style().stateColours[1]);
    }

    void namesCladesFirstWhereRoomIsShort() {
        const Tree tree = test::balancedTree(200);
        std::vector<Composition> compositions(tree.nodeCount());
        compositions[tree.tips()[50]].richness = 25;
        const TreeDrawing drawing(
            std::make_shared<const PreparedStudy>(PreparedStudy{.data = {tree, compositions}}));
        QCOMPARE(textsOf(drawing, {600, 150}).filter("Genus"), QStringList());
        QCOMPARE(textsOf(drawing, {600, 1200}).filter("Genus"), {"Genus5 species50 (25)"});
    }

    void aWholeTreeHasEveryNameInFull() {
        test::RandomInputs random(2);
        for (const TreeShape shape : shapes) {
            const TreeDrawing small(smallStudy(), {.shape = shape});
            const QStringList texts = textsOf(small, small.sizeToNameAll({}));
            for (const char* text :
                 {"A a", "<b>B&b", "C (16)", "State 1: yes", "State unknown", "0"}) {
                QVERIFY2(texts.contains(text), text);
            }
            for (const int tips : {2, 30, 300, 3000}) {
                const auto study = randomStudy(random, tips);
                const TreeDrawing drawing(study, {.shape = shape});
                const QStringList all = textsOf(drawing, drawing.sizeToNameAll({}));
                QCOMPARE(all.filter("Genus").size(), tips);
                QCOMPARE(all.filter("Family").size(),
                         std::ssize(TreeScene(study, {}, {}).groups()));
                QCOMPARE(all.filter("…"), QStringList());
            }
        }
    }

    void theLegendHoldsOnlyWhatIsDrawn() {
        PreparedStudy study = *smallStudy();
        study.data.compositions[3] = study.data.compositions[4] = Composition::speciesInState(1);
        const auto known = std::make_shared<const PreparedStudy>(study);
        QCOMPARE(TreeScene(known, {}, {}).legend(), stateLegend(study.stateNames, {}));
        QCOMPARE(textsOf(TreeDrawing(known, {}, false), {600, 500}).filter("State"), QStringList());
    }

    void aGroupThatIsOneCladeIsNamedOnce() {
        PreparedStudy study = *smallStudy();
        study.ranks = QStringList{"family"};
        study.groups = {{"", "", "X", "X", "C"}};
        for (const bool namesTips : {true, false}) {
            const TreeDrawing drawing(std::make_shared<const PreparedStudy>(study),
                                      {.namesTips = namesTips});
            const QStringList texts = textsOf(drawing, {600, 500});
            QCOMPARE(texts.filter("C"), {namesTips ? "C (16)" : "C"});
            QVERIFY(texts.contains("X"));
        }
    }

    void noTextIsClippedOrOverlaps() {
        test::RandomInputs random(3);
        for (int trial = 0; trial < test::trialCount(40); ++trial) {
            const TreeDrawing drawing(
                randomStudy(random, static_cast<int>(random.logUniform(2, 400))),
                {.shape = shapes.at(static_cast<std::size_t>(trial % 2)),
                 .ladder = static_cast<Ladder>(random.integer(0, 2)),
                 .namesTips = random.chance(0.8)});
            for (const QSizeF size :
                 {QSizeF(165, 150), QSizeF(331, drawing.naturalHeight(331, {})),
                  QSizeF(682, drawing.naturalHeight(682, {})), drawing.sizeToNameAll({})}) {
                QStringList faults = test::TextRecorder(figureOf(drawing, size)).faults();
                // At a size that is given, a name with too little room is shortened on purpose.
                faults.removeIf([](const QString& fault) {
                    return fault.startsWith("cut: ") && fault.contains(u'…');
                });
                QCOMPARE(faults.join("; "), QString());
            }
        }
    }

    void windowsHoldAllThatIsInView() {
        test::RandomInputs random(4);
        for (int trial = 0; trial < 400; ++trial) {
            const double zoom = random.logUniform(1, 500);
            const TreeProjection projection(
                {shapes.at(static_cast<std::size_t>(trial % 2)),
                 7,
                 1000,
                 {10, 30, 600, 400},
                 180,
                 20},
                {{zoom, zoom}, {random.uniform(-1, 1), random.uniform(-1, 1) / zoom}});
            const std::vector<TreeWindow> windows = projection.windows(1);
            for (int sample = 0; sample < 50; ++sample) {
                const QPointF point(random.uniform(10, 610), random.uniform(30, 430));
                const TreeSpot spot = projection.spotAt(point);
                QVERIFY((projection.point(spot) - point).manhattanLength() < 1e-6);
                const double age = projection.age(spot.distance);
                const bool isOfTree = age >= 0 && spot.row >= 0 && spot.row <= 1000;
                QCOMPARE(std::ranges::count_if(windows,
                                               [&](const TreeWindow& window) {
                                                   return spot.row >= window.top &&
                                                          spot.row <= window.bottom &&
                                                          age >= window.youngest &&
                                                          age <= window.oldest;
                                               }),
                         isOfTree ? 1 : 0);
            }
        }
    }

    void aCutPolygonHoldsWhatBothShapesHold() {
        test::RandomInputs random(5);
        const auto anywhere = [&] {
            return QPointF(random.uniform(-50, 150), random.uniform(-50, 150));
        };
        const QRectF area(0, 10, 100, 70);
        for (int trial = 0; trial < 200; ++trial) {
            const QPolygonF whole({anywhere(), anywhere(), anywhere(), anywhere()});
            const QPolygonF cut = cutTo(whole, area);
            for (int sample = 0; sample < 50; ++sample) {
                const QPointF point = anywhere();
                QCOMPARE(cut.containsPoint(point, Qt::OddEvenFill),
                         area.contains(point) && whole.containsPoint(point, Qt::OddEvenFill));
            }
        }
    }

    void everyNodeCanBePointedAt() {
        for (const TreeShape shape : shapes) {
            const TreeScene scene(smallStudy(), {.shape = shape}, {});
            const TreeFrame frame = frameTree(scene, {0, 0, 600, 500});
            for (const NodeIndex node : scene.tree().nodes()) {
                QCOMPARE(hitAt(scene, frame, positionOf(scene, frame, node)).node, node);
            }
            QVERIFY(hitAt(scene, frame, {1, 1}).tips.empty());
        }
    }

    void lineagesEndAtTheTipsAndThenTheSpecies() {
        const Plot plot = lineagePlot(*smallStudy(), {});
        QCOMPARE(plot.curves.at(0).points, (QList<QPointF>{{10, 2}, {4, 2}, {4, 3}, {0, 3}}));
        QCOMPARE(plot.markers.at(0).point, QPointF(0, 18));
    }

    void thresholdsAreRoundAndBarsHoldEverySpecies() {
        std::vector<double> values(300);
        for (std::size_t index = 0; index < values.size(); ++index) {
            values[index] = 0.0023 * static_cast<double>(index);
        }
        values.push_back(1e6);
        const ThresholdScale scale(values);
        QVERIFY(!scale.isLogarithmic() && scale.stops().back() < 2);
        QVERIFY(scale.stops()[scale.stopNearest(scale.position(0.1503))] == 0.15);
        const std::vector<std::size_t> counts = scale.barCounts();
        QCOMPARE(std::reduce(counts.begin(), counts.end()), values.size());
        QCOMPARE(scale.countAbove(values[299]), 1U);

        QVERIFY(ThresholdScale({30, 80, 400, 900, 2000, 6000, 120'000}).isLogarithmic());
        for (const double only : {0.0, -3.0, 1e15}) {
            const ThresholdScale single({only});
            QVERIFY(single.stops().front() < single.stops().back());
        }
    }
};

QTEST_MAIN(TreeDrawingTest)
#include "tree_drawing_test.moc"

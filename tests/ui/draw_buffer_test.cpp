#include "ui/jobs/draw_buffer.h"

#include <QTest>

using namespace cladewise;

namespace {

/// Each draw's λ₀ is its step.
void feed(DrawBuffer& buffer, std::size_t chain, std::size_t steps, bool warmingUp) {
    for (std::size_t step = 0; step < steps; ++step) {
        const std::array<double, rateCount> rates{static_cast<double>(step), 1, 1, 1, 1, 1};
        buffer.drawn(chain, Draw(rates, 0, 0), warmingUp);
    }
}

} // namespace

class DrawBufferTest : public QObject {
    Q_OBJECT

private slots:
    void givesASampleOnlyAfterNewDraws() {
        DrawBuffer buffer(1);
        QVERIFY(!buffer.takeSample());
        feed(buffer, 0, 3, true);
        QVERIFY(buffer.takeSample());
        QVERIFY(!buffer.takeSample());
    }

    void previewsTheLateWarmUpUntilDrawsAreKept() {
        DrawBuffer buffer(2);
        feed(buffer, 1, 100, true);
        const DrawSample preview = *buffer.takeSample();
        QVERIFY(preview.warmingUp);
        QCOMPARE(preview.chains.size(), 1U);
        QCOMPARE(preview.chains[0].front()[Quantity::Lambda0], 50.0);

        feed(buffer, 1, 60, false);
        const DrawSample kept = *buffer.takeSample();
        QVERIFY(!kept.warmingUp);
        QCOMPARE(kept.chains[0].size(), 60U);
    }

    void thinsALongRunEvenly() {
        const std::array<std::size_t, 2> steps{100'001, 33'333};
        DrawBuffer buffer(2);
        feed(buffer, 0, steps[0], false);
        feed(buffer, 1, steps[1], false);
        const DrawSample sample = *buffer.takeSample();
        QVERIFY(sample.chains[0].size() + sample.chains[1].size() <= DrawBuffer::capacity);
        for (std::size_t chain = 0; chain < steps.size(); ++chain) {
            QCOMPARE(sample.chains[chain].size(), (steps[chain] - 1) / sample.stride + 1);
            std::size_t step = 0;
            for (const Draw& draw : sample.chains[chain]) {
                QCOMPARE(draw[Quantity::Lambda0], static_cast<double>(step));
                step += sample.stride;
            }
        }
    }
};

QTEST_APPLESS_MAIN(DrawBufferTest)
#include "draw_buffer_test.moc"

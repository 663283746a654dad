#include "ui/panels/drawing_view.h"

#include "ui/figures/text.h"

#include <QEvent>
#include <QFontMetricsF>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace cladewise {
namespace {

constexpr double titleHeight = 26;
constexpr double margin = 12;

QSizeF sizeFor(const std::vector<TitledDrawing>& drawings, QSizeF room, double scrollBar,
               const Style& style) {
    constexpr double longestSide = 12'000; // A longer tree is shown whole, without its names.
    constexpr double squeeze = 0.7; // Values seldom collide yet, and all the trees stay in view.
    QSizeF each;
    for (const TitledDrawing& titled : drawings) {
        each = each.expandedTo(titled.drawing->sizeToNameAll(style));
    }
    const double width =
        std::min(squeeze * (each.width() + margin) * static_cast<double>(drawings.size()) + margin,
                 longestSide);
    const double height = each.height() > longestSide ? 0 : each.height() + titleHeight + 4;
    return {std::max(width, room.width() - (height > room.height() - scrollBar ? scrollBar : 0)),
            std::max(height, room.height() - (width > room.width() - scrollBar ? scrollBar : 0))};
}

QImage imageOf(const std::vector<TitledDrawing>& drawings, QSizeF size, double pixelRatio,
               const Style& style) {
    QImage image((size * pixelRatio).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(style.paper);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const double step =
        (size.width() - margin) / static_cast<double>(std::max<std::size_t>(drawings.size(), 1));
    for (double left = margin; const auto& [title, drawing] : drawings) {
        painter.setFont(style.font(Style::textPixels + 1, QFont::Bold));
        painter.setPen(style.ink);
        paintText(painter, {left, titleHeight / 2}, Qt::AlignLeft,
                  QFontMetricsF(painter.font()).elidedText(title, Qt::ElideRight, step - margin));
        painter.save();
        drawing->paintWhole(painter,
                            {left, titleHeight, step - margin, size.height() - titleHeight - 4},
                            style, {});
        painter.restore();
        left += step;
    }
    return image;
}

} // namespace

class DrawingView::Sheet : public QWidget {
public:
    QImage image;
    double share = 1;
    double keptHeight = 0;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.drawImage(QPointF(), image);
        painter.fillRect(QRectF(QPointF(share * width(), titleHeight),
                                QPointF(width(), height() - keptHeight - 3)),
                         Style::onScreen().paper);
    }
};

DrawingView::DrawingView(const QString& name, Fit fit) : fit_(fit), sheet_(new Sheet) {
    setAccessibleName(name);
    setFrameShape(QFrame::NoFrame);
    setBackgroundRole(QPalette::Base);
    setWidget(sheet_);
    if (fit == Fit::Whole) {
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }
}

void DrawingView::setSource(Source source) {
    source_ = std::move(source);
    render();
}

void DrawingView::reveal(double share, double keptHeight) {
    sheet_->share = share;
    sheet_->keptHeight = keptHeight;
    sheet_->update();
}

void DrawingView::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    render();
}

void DrawingView::changeEvent(QEvent* event) {
    QScrollArea::changeEvent(event);
    if (event->type() == QEvent::StyleChange) {
        render();
    }
}

void DrawingView::render() {
    renderer_.run([this, source = source_, fit = fit_, room = size(), ratio = devicePixelRatioF(),
                   scrollBar = verticalScrollBar()->sizeHint().width(),
                   style = Style::onScreen()]() -> Worker::Sequel {
        const std::vector<TitledDrawing> drawings =
            source ? source() : std::vector<TitledDrawing>();
        QStringList titles;
        std::ranges::transform(drawings, std::back_inserter(titles), &TitledDrawing::title);
        return [this, titles,
                image = imageOf(
                    drawings, fit == Fit::Whole ? room : sizeFor(drawings, room, scrollBar, style),
                    ratio, style)] {
            titles_ = titles;
            setAccessibleDescription(titles.join(u"; "));
            sheet_->image = image;
            sheet_->resize(image.deviceIndependentSize().toSize());
            sheet_->update();
            emit shown();
        };
    });
}

} // namespace cladewise

#include "ui/figures/panel_grid.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace cladewise {
namespace {

constexpr double columnGap = 10;
constexpr double rowGap = 12;

int usualColumns(const std::vector<Panel>& panels, double width) {
    constexpr double narrowestPanel = 150;
    const PanelSettings& first = panels.front().settings;
    const auto ofFirstRun = std::ranges::count_if(
        panels, [&](const Panel& panel) { return panel.settings.run == first.run; });
    const bool hasRowForEachRun = ofFirstRun < std::ssize(panels) && ofFirstRun > 1;
    const bool wantsTwo = panels.size() == 4 || first.kind == PanelKind::Trace;
    const auto wanted = hasRowForEachRun ? ofFirstRun : wantsTwo ? 2 : 3;
    return std::max(1, std::min({static_cast<int>(wanted), static_cast<int>(panels.size()),
                                 static_cast<int>(width / narrowestPanel)}));
}

/// "a" to "z", then "aa".
QString letterAt(std::size_t place, Lettering lettering) {
    constexpr std::size_t alphabet = 26;
    QString letters;
    for (++place; place > 0; place = (place - 1) / alphabet) {
        letters.prepend(QChar(static_cast<char16_t>(u'a' + (place - 1) % alphabet)));
    }
    return lettering == Lettering::Bracketed ? u'(' + letters + u')'
           : lettering == Lettering::Upper   ? letters.toUpper()
                                             : letters;
}

double dataHeight(PanelKind kind, double width) {
    if (kind == PanelKind::Joint || kind == PanelKind::Surface) {
        return std::clamp(0.9 * width, 90.0, 420.0);
    }
    return kind == PanelKind::Trace ? std::clamp(0.3 * width, 60.0, 140.0)
                                    : std::max(78 + 0.16 * width, 0.42 * width);
}

} // namespace

PanelGrid::PanelGrid(std::vector<Panel> panels, std::optional<int> columns, double width,
                     const FigureFormat& format, Style style)
    : panels_(std::move(panels)), columns_(columns.value_or(usualColumns(panels_, width))),
      width_(width), style_(std::move(style)), margins_(panels_.size()) {
    place();
    letter(format);

    // Panels of one row first, so that a taller one adds only what they leave short.
    for (const bool isTall : {false, true}) {
        for (std::size_t panel = 0; panel < panels_.size(); ++panel) {
            const QRect& cell = cells_[panel];
            if ((cell.height() > 1) == isTall) {
                const double lack = std::max(0.0, neededHeightOf(panel) - areaOf(panel).height());
                std::for_each_n(rowHeights_.begin() + cell.top(), cell.height(),
                                [&](double& height) { height += lack / cell.height(); });
            }
        }
    }
    lineUp();
}

/// Each panel takes the next free cells in reading order.
void PanelGrid::place() {
    int next = 0;
    for (const Panel& panel : panels_) {
        const QSize span(std::min(panel.settings.columnSpan, columns_), panel.settings.rowSpan);
        const auto cell = [&] { return QRect({next % columns_, next / columns_}, span); };
        while (cell().right() >= columns_ ||
               std::ranges::any_of(cells_, [&](QRect taken) { return taken.intersects(cell()); })) {
            ++next;
        }
        cells_.push_back(cell());
    }
    // Words that have the last row to themselves run across it.
    if (QRect& last = cells_.back(); panels_.back().settings.kind == PanelKind::Caption &&
                                     std::ranges::count_if(cells_, [&](QRect cell) {
                                         return cell.bottom() >= last.top();
                                     }) == 1) {
        last.setRight(columns_ - 1);
    }
    rowHeights_.resize(
        static_cast<std::size_t>(std::ranges::max(cells_, {}, &QRect::bottom).bottom()) + 1);
}

void PanelGrid::letter(const FigureFormat& format) {
    std::vector<std::size_t> order;
    for (std::size_t panel = 0; panel < panels_.size(); ++panel) {
        if (panels_[panel].settings.kind != PanelKind::Caption) {
            order.push_back(panel);
        }
    }
    if (format.lettering == Lettering::None || order.size() < 2) {
        return;
    }
    if (format.lettersRunDown) {
        std::ranges::sort(order, {}, [this](std::size_t panel) {
            return std::pair(cells_[panel].left(), cells_[panel].top());
        });
    }
    for (std::size_t place = 0; place < order.size(); ++place) {
        panels_[order[place]].letter = letterAt(place, format.lettering);
    }
}

double PanelGrid::widthOf(std::size_t panel) const {
    return (width_ + columnGap) / columns_ * cells_[panel].width() - columnGap;
}

double PanelGrid::neededHeightOf(std::size_t panel) const {
    const Panel& shown = panels_[panel];
    const double width = widthOf(panel);
    const double heading = headingOf(panel).height();
    if (shown.tree) {
        return heading + shown.tree->panelHeight(width, panels_.size() == 1, style_);
    }
    if (!shown.isChart()) {
        return heading +
               heightOf(wrapped(shown.caption, captionFont(style_), width), captionFont(style_));
    }
    const PlotFrame frame(shown.plot, {width, heading + width}, style_, frameOptionsOf(panel));
    return frame.margins().top() + frame.margins().bottom() +
           dataHeight(shown.settings.kind, frame.plotArea().width());
}

/// Plots that share an edge of the grid get the widest of their margins there.
void PanelGrid::lineUp() {
    std::ranges::fill(margins_, QMarginsF());
    // Wider margins can change the ticks, and so the margins that they need.
    for (int pass = 0; pass < 2; ++pass) {
        for (std::size_t panel = 0; panel < panels_.size(); ++panel) {
            if (!panels_[panel].isChart()) {
                continue;
            }
            const QMarginsF own =
                PlotFrame(panels_[panel].plot, areaOf(panel).size(), style_, frameOptionsOf(panel))
                    .margins();
            for (std::size_t other = 0; other < panels_.size(); ++other) {
                const auto shared = [&](auto edge, double margin) {
                    return (cells_[panel].*edge)() == (cells_[other].*edge)() ? margin : 0;
                };
                margins_[other] = margins_[other] | QMarginsF(shared(&QRect::left, own.left()),
                                                              shared(&QRect::top, own.top()),
                                                              shared(&QRect::right, own.right()),
                                                              shared(&QRect::bottom, own.bottom()));
            }
        }
    }
}

double PanelGrid::height() const {
    return std::reduce(rowHeights_.begin(), rowHeights_.end()) +
           rowGap * static_cast<double>(rowHeights_.size() - 1);
}

void PanelGrid::setHeight(double wanted) {
    const double gaps = rowGap * static_cast<double>(rowHeights_.size() - 1);
    const double scale = std::max(1.0, wanted - gaps) / (height() - gaps);
    for (double& row : rowHeights_) {
        row *= scale;
    }
    lineUp();
}

QRectF PanelGrid::areaOf(std::size_t panel) const {
    const QRect& cell = cells_[panel];
    const auto topOf = [this](int row) {
        return std::reduce(rowHeights_.begin(), rowHeights_.begin() + row) + rowGap * row;
    };
    return {(width_ + columnGap) / columns_ * cell.left(), topOf(cell.top()), widthOf(panel),
            topOf(cell.bottom() + 1) - rowGap - topOf(cell.top())};
}

FrameOptions PanelGrid::frameOptionsOf(std::size_t panel) const {
    return {Heading::Wrapped, panels_[panel].letter, margins_[panel]};
}

PanelHeading PanelGrid::headingOf(std::size_t panel) const {
    return {panels_[panel].plot, panels_[panel].letter, Heading::Wrapped, widthOf(panel), style_};
}

} // namespace cladewise

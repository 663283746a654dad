#include "ui/charts/composed_figure.h"

#include "ui/charts/plot_chart.h"
#include "ui/figures/fonts.h"
#include "ui/figures/panel_grid.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(cladewise::ComposedFigure)
};

constexpr double margin = 5;
constexpr double legendGap = 8;
constexpr QSizeF smallestPlot(40, 24);
constexpr QSizeF smallestTree(110, 110);

/// Each entry once, with the states' names first.
Legend legendOf(const PanelGrid& grid) {
    Legend legend;
    const auto add = [&](const Legend& entries) {
        for (const LegendEntry& entry : entries) {
            if (std::ranges::count(legend, entry) == 0) {
                legend.push_back(entry);
            }
        }
    };
    for (std::size_t index = 0; index < grid.panels().size(); ++index) {
        if (!grid.headingOf(index).hasWholeKey()) {
            add(grid.panels()[index].stateLegend);
        }
    }
    std::ranges::for_each(grid.panels(), add, &Panel::legend);
    return legend;
}

QRectF belowHeading(const PanelGrid& grid, std::size_t index) {
    return grid.areaOf(index).adjusted(0, grid.headingOf(index).height(), 0, 0);
}

/// Set smaller where it must be. Nothing if that is not enough.
std::optional<QFont> captionFontFor(const QString& caption, QSizeF room, const Style& style) {
    constexpr int fewestPixels = 8;
    for (QFont font = PanelGrid::captionFont(style); font.pixelSize() >= fewestPixels;
         font.setPixelSize(font.pixelSize() - 1)) {
        if (heightOf(wrapped(caption, font, room.width()), font) <= room.height() + 0.5) {
            return font;
        }
    }
    return std::nullopt;
}

bool hasRoom(const PanelGrid& grid, std::size_t index, const Style& style) {
    const Panel& panel = grid.panels()[index];
    const auto holds = [](QSizeF room, QSizeF least) { return room.expandedTo(least) == room; };
    if (panel.isChart()) {
        const PlotFrame frame(panel.plot, grid.areaOf(index).size(), style,
                              grid.frameOptionsOf(index));
        return holds(frame.plotArea().size(), smallestPlot);
    }
    const QSizeF room = belowHeading(grid, index).size();
    return panel.tree ? holds(room, smallestTree)
                      : captionFontFor(panel.caption, room, style).has_value();
}

void paintOtherThanChart(QPainter& painter, const PanelGrid& grid, std::size_t index,
                         const Style& style) {
    const Panel& panel = grid.panels()[index];
    const QRectF area = belowHeading(grid, index);
    if (panel.tree) {
        panel.tree->paintWhole(painter, area, style, panel.settings.x.title);
    } else if (const std::optional<QFont> font =
                   captionFontFor(panel.caption, area.size(), style)) {
        painter.setFont(*font);
        painter.setPen(style.ink);
        paintLines(painter, area.topLeft(), Qt::AlignLeft,
                   wrapped(panel.caption, *font, area.width()));
    }
    painter.translate(grid.areaOf(index).topLeft());
    grid.headingOf(index).paint(painter);
}

/// A figure's parts in their places.
struct Page {
    PanelGrid grid;
    Style style;
    Legend legend{};
    QRectF legendArea{};
    QPointF gridCorner{margin, margin};

    void paintAllButCharts(QPainter& painter) const {
        paintLegend(painter, legend, legendArea, style);
        for (std::size_t index = 0; index < grid.panels().size(); ++index) {
            if (!grid.panels()[index].isChart()) {
                painter.save();
                painter.translate(gridCorner);
                paintOtherThanChart(painter, grid, index, style);
                painter.restore();
            }
        }
    }

    void paintChart(QPainter& painter, std::size_t index) const {
        PlotChart chart(grid.frameOptionsOf(index));
        chart.setPlot(grid.panels()[index].plot, style);
        chart.paint(painter, grid.areaOf(index).translated(gridCorner));
    }
};

Page pageOf(std::vector<Panel> panels, const FigureLayout& layout, const FigureFormat& format,
            double millimetresPerPixel, const Style& style) {
    const auto inner = [&](double millimetres) {
        return millimetres / millimetresPerPixel - 2 * margin;
    };
    const bool isLone = panels.size() == 1;
    std::optional<QSizeF> wholeTree;
    if (isLone && panels.front().tree && !layout.width) {
        wholeTree = panels.front().tree->sizeToNameAll(style);
    }
    const double usualWidth = isLone ? FigureLayout::oneColumn : FigureLayout::twoColumns;
    const double width = wholeTree ? wholeTree->width() : inner(layout.width.value_or(usualWidth));

    Page page{{std::move(panels), layout.columns, width, format, style}, style};
    page.legend = layout.showsLegend ? legendOf(page.grid) : Legend();
    if (!page.legend.empty()) {
        page.legendArea = {margin, margin, width, wrappedLegendHeight(page.legend, width, style)};
        page.gridCorner.setY(page.legendArea.bottom() + legendGap);
    }
    if (layout.height) {
        page.grid.setHeight(inner(*layout.height) + margin - page.gridCorner.y());
    } else if (wholeTree) {
        page.grid.setHeight(wholeTree->height() + page.grid.headingOf(0).height());
    }
    return page;
}

} // namespace

Style styleOf(const FigureFormat& format) {
    Style style = format.colouring == Colouring::Greyscale ? Style::greyscale() : Style();
    style.timeUnit = format.timeUnit;
    // A file must name the font that measured its text, which an alias such as "sans" does not.
    style.fontFamily = format.fontFamily;
    style.fontFamily = familyInUse(style.font());
    return style;
}

double millimetresPerPixel(const FigureFormat& format) {
    constexpr double millimetresPerPoint = 25.4 / 72;
    return format.fontSize * millimetresPerPoint / Style::textPixels;
}

Figure composePanels(const QString& title, std::vector<Panel> panels, const FigureLayout& layout,
                     const FigureFormat& format) {
    Figure figure{.title = title,
                  .size = {},
                  .paint = [](QPainter&) {},
                  .millimetresPerPixel = millimetresPerPixel(format),
                  .resolution = format.resolution};
    if (panels.empty()) {
        return figure;
    }
    const auto page = std::make_shared<const Page>(
        pageOf(std::move(panels), layout, format, figure.millimetresPerPixel, styleOf(format)));
    figure.size = {page->grid.width() + 2 * margin,
                   page->gridCorner.y() + page->grid.height() + margin};
    figure.paint = [page](QPainter& painter) { page->paintAllButCharts(painter); };
    for (std::size_t index = 0; index < page->grid.panels().size(); ++index) {
        figure.panelAreas.push_back(page->grid.areaOf(index).translated(page->gridCorner));
        if (page->grid.panels()[index].isChart()) {
            figure.charts.emplace_back(
                [page, index](QPainter& painter) { page->paintChart(painter, index); });
        }
        if (!hasRoom(page->grid, index, page->style)) {
            figure.faults = {Text::tr("A panel has too little room. Make the figure larger, "
                                      "the font smaller or the columns fewer.")};
        }
    }
    return figure;
}

Figure composeFigure(FigureKind kind, const FigureSettings& settings,
                     const FigureSources& sources) {
    QStringList faults;
    Figure figure = composePanels(
        nameOf(kind), describePanels(kind, settings, sources, styleOf(settings.format), faults),
        settings.layout(kind), settings.format);
    if (figure.panelAreas.empty() && faults.isEmpty()) {
        faults << (kind == FigureKind::KeptRuns
                       ? Text::tr("There is nothing to show, since no run has been kept.")
                       : Text::tr("There is nothing to show, since there is no run."));
    }
    figure.faults = faults + figure.faults;
    figure.faults.removeDuplicates();
    return figure;
}

} // namespace cladewise

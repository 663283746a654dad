#include "ui/figures/posterior_plots.h"

#include "core/analysis/finding.h"
#include "ui/figures/prior_plots.h"

#include <cmath>
#include <functional>
#include <utility>

namespace cladewise {
namespace {

constexpr float faintness = 0.4F;

using Quantities = std::vector<const Marginal*>;

Quantities ratesOf(const std::shared_ptr<const Marginals>& run, PanelKind kind) {
    return run ? run->inPanel(kind) : Quantities();
}

/// Builds one panel, from the back to the front.
class PanelPlot {
    Q_DECLARE_TR_FUNCTIONS(cladewise::PanelPlot)

public:
    PanelPlot(PanelKind kind, const PosteriorScene& scene)
        : kind_(kind), scene_(scene), run_(scene.run), style_(scene.style),
          rates_(ratesOf(run_.marginals, kind)) {}

    Plot build() && {
        const RatePanel panel = RatePlots::panel(kind_);
        plot_.title = panel.title;
        plot_.explanation = panel.meaning + u' ' +
                            tr("The higher the curve, the more probable the value. Each bar below "
                               "spans the %1.")
                                .arg(Labels::interval(scene_.display.interval)) +
                            u'\n';
        addDensities();
        if (plot_.isEmpty() && rates_.empty()) {
            return {};
        }
        peak_ = peak_ > 0 ? peak_ : 1;
        for (std::size_t place = 0; place < rates_.size(); ++place) {
            addInterval(*rates_[place], barLevel(place));
            addTruth(rates_[place]->term);
        }
        addKey();
        addNote();
        addAxes(panel.axisTitle);
        if (scene_.showsPriors) {
            addPriors();
        }
        return std::move(plot_);
    }

private:
    double barLevel(std::size_t place) const {
        return -0.085 * peak_ * static_cast<double>(place + 1);
    }

    void addKey() {
        for (const Marginal* rate : rates_.size() > 1 ? rates_ : Quantities()) {
            const Term& term = rate->term;
            plot_.key.push_back({term.line(), term.colour(style_), term.named(run_.stateNames)});
            plot_.briefKey.push_back({term.line(), term.colour(style_), term.symbol()});
        }
    }

    void addDensities() {
        for (const Marginal* rate : ratesOf(scene_.previous, kind_)) {
            addLine(*rate, translucent(rate->term.colour(style_), faintness), 1);
        }
        const bool isSmooth = scene_.display.shape == DensityShape::Smooth;
        for (const Marginal* rate : rates_) {
            add({isSmooth ? pointsOf(*rate) : rate->outline, rate->term.colour(style_), 0,
                 Qt::NoPen, true});
        }
        for (const Marginal* rate : rates_) {
            addLine(*rate, rate->term.colour(style_), RatePlots::outlineWidth);
        }
        for (const PlottedRun& overlay : scene_.overlays) {
            for (const Marginal* rate : ratesOf(overlay.marginals, kind_)) {
                addLine(*rate, keptRunColour(overlay.number, style_), 1.1);
            }
        }
    }

    QList<QPointF> pointsOf(const Marginal& rate) const {
        return scene_.display.shape == DensityShape::Histogram || rate.curve.empty() ? rate.outline
                                                                                     : rate.curve;
    }

    void addLine(const Marginal& rate, const QColor& ink, double width) {
        add({pointsOf(rate), ink, width, lineOf(rate.term.line())});
    }

    /// Tails too low to see are left to run off the axis, or they would squeeze the rest.
    void add(Curve curve) {
        double top = 0;
        for (const QPointF& point : std::as_const(curve.points)) {
            top = std::max(top, point.y());
        }
        peak_ = std::max(peak_, top);
        for (const QPointF& point : std::as_const(curve.points)) {
            if (point.y() < 0 || point.y() >= top / 40) {
                extent_.include(point.x());
            }
        }
        if (!curve.points.empty()) {
            plot_.curves.push_back(std::move(curve));
        }
    }

    void addInterval(const Marginal& rate, double level) {
        const QColor colour = rate.term.colour(style_);
        if (rate.outline.empty()) {
            extent_.include(rate.sample.front());
            plot_.curves.push_back(RatePlots::spike(rate.sample.front(), peak_, colour));
            plot_.curves.back().line = lineOf(rate.term.line());
            return;
        }
        const auto [lower, upper] = rate.summary.interval(scene_.display.interval);
        add({{{lower, level}, {upper, level}}, colour, 3.5});
        plot_.explanation +=
            u'\n' + tr("%1: mean %2, from %3 to %4")
                        .arg(rate.term.named(run_.stateNames), Labels::number(rate.summary.mean),
                             Labels::number(lower), Labels::number(upper));
        for (const double mean : rate.dataSetMeans) {
            // Fainter as they crowd, or they would merge into one blot.
            const float opacity =
                std::clamp(15 / static_cast<float>(rate.dataSetMeans.size()), 0.1F, 0.9F);
            addMarker({{mean, level}, Mark::Tick, translucent(style_.ink, opacity)});
        }
        if (const std::optional<double> estimate = run_.estimateOf(rate.term)) {
            // The first parts it from a black bar.
            addMarker({{*estimate, level}, Mark::Diamond, style_.paper, 5});
            addMarker({{*estimate, level}, Mark::Diamond, style_.ink, 3.8});
        }
    }

    void addTruth(const Term& term) {
        if (const std::optional<double> truth = run_.truthOf(term)) {
            plot_.curves.push_back(
                {{{*truth, 0}, {*truth, peak_}}, term.colour(style_), 1.4, Qt::DashDotLine});
            addMarker({{*truth, peak_}, Mark::Ring, term.colour(style_), 4});
            plot_.explanation +=
                u'\n' + tr("True %1: %2").arg(term.symbol(), Labels::number(*truth));
        }
    }

    void addMarker(const Marker& marker) {
        if (std::isfinite(marker.point.x())) {
            extent_.include(marker.point.x());
            plot_.markers.push_back(marker);
        }
    }

    void addNote() {
        QStringList uninformed;
        for (const Marginal* rate : rates_) {
            const std::optional<Prior> prior = run_.priorOf(rate->term);
            if (prior && hardlyInformed(rate->summary, *prior)) {
                uninformed << rate->term.symbol();
                plot_.note = tr("Data hardly inform %1").arg(uninformed.join(u", "));
            } else if (rate->shareAtZero > 0) {
                plot_.note =
                    tr("Exactly 0 in %1% of draws").arg(Labels::fixed(100 * rate->shareAtZero, 1));
            }
        }
    }

    void addAxes(const QString& title) {
        if (kind_ == PanelKind::RelativeDiversification) {
            const double margin = extent_.max > extent_.min ? (extent_.max - extent_.min) / 20 : 1;
            extent_.include(-margin);
            extent_.include(margin);
            plot_.curves.push_back(RatePlots::guideLine(0, peak_, style_));
        }
        extent_ = extent_.padded();
        plot_.x = {
            .min = extent_.min, .max = extent_.max, .title = title, .measure = Measure::Rate};
        plot_.y = {.min = barLevel(rates_.size()),
                   .max = 1.05 * peak_,
                   .title = tr("Density"),
                   .isTickedFromZero = true};
    }

    void addPriors() {
        const auto priorOf = [this](const Marginal* rate) { return run_.priorOf(rate->term); };
        const bool isShared =
            std::ranges::adjacent_find(rates_, std::not_equal_to(), priorOf) == rates_.end();
        for (const Marginal* rate : rates_) {
            const std::optional<Prior> prior = priorOf(rate);
            if (prior && (!isShared || rate == rates_.back())) {
                // Beyond the axes, which a figure may widen.
                plot_.curves.push_back({priorCurve(*prior, {0, 3 * plot_.x.max}, 3 * peak_),
                                        isShared ? style_.softInk : rate->term.colour(style_), 1.3,
                                        Qt::DotLine});
            }
        }
    }

    PanelKind kind_;
    const PosteriorScene& scene_;
    const PlottedRun& run_;
    const Style& style_;
    Quantities rates_;
    Plot plot_;
    Extent extent_;
    double peak_ = 0;
};

} // namespace

Plot densityPlot(PanelKind kind, const PosteriorScene& scene) {
    return PanelPlot(kind, scene).build();
}

Legend stateLines(const StateNames& names, const Style& style) {
    Legend legend = stateLegend(names, style);
    legend[0].mark = Term(Quantity::R0).line();
    legend[1].mark = Term(Quantity::R1).line();
    return legend;
}

Legend densityLegend(const PosteriorScene& scene) {
    const Style& style = scene.style;
    Legend legend{{Mark::Bar, style.softInk, Labels::interval(scene.display.interval)}};
    if (scene.showsPriors) {
        legend.push_back({Mark::DottedLine, style.softInk, RatePlots::tr("Prior")});
    }
    if (scene.run.truth) {
        legend.push_back({Mark::Ring, style.ink, RatePlots::tr("True value")});
    }
    if (scene.run.estimate) {
        legend.push_back({Mark::Diamond, style.ink, RatePlots::tr("Maximum likelihood")});
    }
    if (scene.run.marginals && !scene.run.marginals->quantities.front().dataSetMeans.empty()) {
        legend.push_back({Mark::Tick, style.ink, RatePlots::tr("Each data set's mean")});
    }
    if (scene.previous) {
        legend.push_back(
            {Mark::Line, translucent(style.softInk, faintness), RatePlots::tr("Previous run")});
    }
    for (const PlottedRun& overlay : scene.overlays) {
        legend.push_back({Mark::Line, keptRunColour(overlay.number, style), overlay.name});
    }
    return legend;
}

QColor keptRunColour(int number, const Style& style) {
    // In grey, the first shade would pass for state 0.
    return style.seriesColour(static_cast<std::size_t>(number - (style.isGreyscale ? 0 : 1)));
}

QString captionOf(const PlottedRun& run) {
    using enum Quantity;
    const PosteriorSummary& summary = run.marginals->summary;
    const QStringList basis{
        RatePlots::tr("From %Ln draw(s).", nullptr, static_cast<int>(summary.drawCount))};
    return QStringList{finding(summary, run.stateNames, run.checks.get()),
                       {},
                       Labels::comparison(R1, R0, summary.probabilityR1AboveR0, summary),
                       Labels::comparison(Q10, Q01, summary.probabilityQ10AboveQ01, summary),
                       {},
                       (basis + run.remarks).join(u' ')}
        .join(u'\n');
}

} // namespace cladewise

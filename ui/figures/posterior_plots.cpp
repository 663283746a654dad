#include "ui/figures/posterior_plots.h"

#include "ui/figures/rate_plots.h"
#include "ui/figures/style.h"

#include <cmath>
#include <utility>

namespace cladewise {
namespace {

constexpr float faintness = 0.4F;

std::optional<Prior> priorOf(Quantity quantity, const RatePriors& priors) {
    const auto index = static_cast<std::size_t>(quantity);
    return index < rateCount ? priors.at(index) : std::nullopt;
}

/// Builds one panel, from the back to the front.
class PanelPlot {
    Q_DECLARE_TR_FUNCTIONS(cladewise::PanelPlot)

public:
    PanelPlot(const RatePanel& panel, const PosteriorScene& scene) : panel_(panel), scene_(scene) {}

    Plot build() && {
        plot_.title = panel_.title;
        plot_.key = panel_.key();
        plot_.explanation = tr("The higher the histogram, the more probable the rate. The bar "
                               "below it spans the central 95% of the draws.");
        for (std::size_t index = 0; index < panel_.quantities.size(); ++index) {
            addHistograms(index);
        }
        for (const Overlay& overlay : scene_.overlays) {
            for (std::size_t index = 0; index < panel_.quantities.size(); ++index) {
                addOutline(*overlay.marginals, index, {{}, overlay.colour, 1.2});
            }
        }
        peak_ = peak_ > 0 ? peak_ : 1;
        if (scene_.current) {
            for (std::size_t index = 0; index < panel_.quantities.size(); ++index) {
                addInterval(index);
            }
            addNote();
        }
        addAxes();
        if (scene_.current && scene_.showsPriors) {
            addPriors();
        }
        return std::move(plot_);
    }

private:
    double top() const { return peak_ * (plot_.note.isEmpty() ? 1.05 : 1.22); }
    double barLevel(std::size_t index) const {
        return -0.08 * peak_ * static_cast<double>(index + 1);
    }

    void addHistograms(std::size_t index) {
        const QColor colour = panel_.colour(index);
        if (scene_.previous) {
            addOutline(*scene_.previous, index, {{}, style::translucent(colour, faintness)});
        }
        if (scene_.current) {
            addOutline(
                *scene_.current, index,
                {.points = {}, .colour = colour, .width = RatePlots::outlineWidth, .filled = true});
        }
    }

    void addOutline(const Marginals& marginals, std::size_t index, Curve curve) {
        curve.points = marginals.outline(panel_.quantities[index]);
        curve.line = style::stateLines.at(index);
        for (const QPointF& corner : curve.points) {
            rates_.include(corner.x());
            peak_ = std::max(peak_, corner.y());
        }
        if (!curve.points.empty()) {
            plot_.curves.push_back(std::move(curve));
        }
    }

    void addInterval(std::size_t index) {
        const Quantity quantity = panel_.quantities[index];
        const Summary& posterior = scene_.current->summary[quantity];
        if (scene_.current->outline(quantity).empty()) {
            rates_.include(posterior.mean);
            plot_.curves.push_back(RatePlots::spike(posterior.mean, peak_, panel_.colour(index)));
            return;
        }
        const double level = barLevel(index);
        if (std::isfinite(posterior.upper - posterior.lower)) {
            rates_.include(posterior.lower);
            rates_.include(posterior.upper);
            plot_.curves.push_back(
                {{{posterior.lower, level}, {posterior.upper, level}}, panel_.colour(index), 3.5});
        }
        const std::vector<PosteriorSummary>& dataSets = scene_.current->summary.dataSets;
        for (const PosteriorSummary& dataSet : dataSets) {
            // Fainter as they crowd, or they would merge into one blot.
            const float opacity = std::clamp(15 / static_cast<float>(dataSets.size()), 0.1F, 0.9F);
            addMarker({{dataSet[quantity].mean, level},
                       Mark::Tick,
                       style::translucent(style::ink, opacity)});
        }
        if (scene_.estimate) {
            addMarker({{(*scene_.estimate)[quantity], level}, Mark::Diamond, style::ink});
        }
    }

    void addMarker(const Marker& marker) {
        if (std::isfinite(marker.point.x())) {
            rates_.include(marker.point.x());
            plot_.markers.push_back(marker);
        }
    }

    void addNote() {
        QStringList uninformed;
        for (const Quantity quantity : panel_.quantities) {
            if (isHardlyInformed(quantity, scene_.current->summary, scene_.priors)) {
                uninformed << Labels::symbol(quantity);
            }
        }
        const double share = scene_.current->shareOfEqualDiversification;
        if (!uninformed.isEmpty()) {
            plot_.note = tr("Data hardly inform %1").arg(uninformed.join(u", "));
        } else if (panel_.quantities.front() == Quantity::RRel && share > 0) {
            plot_.note = tr("Exactly 0 in %1% of draws").arg(Labels::fixed(100 * share, 1));
        }
    }

    void addAxes() {
        if (panel_.quantities.front() == Quantity::RRel) {
            const double margin = rates_.max > rates_.min ? (rates_.max - rates_.min) / 20 : 1;
            rates_.include(-margin);
            rates_.include(margin);
            plot_.curves.push_back(RatePlots::guideLine(0, peak_));
        }
        plot_.x = roundAxis(rates_.min, rates_.max, 5, panel_.axisTitle);
        plot_.y = roundAxis(0, top(), 5, tr("Density"));
        plot_.y.min = barLevel(panel_.quantities.size());
    }

    void addPriors() {
        const auto priorAt = [this](std::size_t index) {
            return priorOf(panel_.quantities[index], scene_.priors);
        };
        const std::size_t last = panel_.quantities.size() - 1;
        const bool isShared = priorAt(0) == priorAt(last);
        for (std::size_t index = isShared ? last : 0; index <= last; ++index) {
            if (const std::optional<Prior> prior = priorAt(index)) {
                plot_.curves.push_back(
                    {RatePlots::densityCurve(*prior, {plot_.x.min, plot_.x.max}, top()),
                     isShared ? style::softInk : panel_.colour(index), 1.8, Qt::DotLine});
            }
        }
    }

    const RatePanel& panel_;
    const PosteriorScene& scene_;
    Plot plot_;
    Extent rates_;
    double peak_ = 0;
};

Legend legendOf(const PosteriorScene& scene) {
    Legend legend = stateLegend(scene.stateNames);
    if (scene.showsPriors) {
        legend.push_back({Mark::DottedLine, style::softInk, RatePlots::tr("Prior")});
    }
    if (scene.estimate) {
        legend.push_back({Mark::Diamond, style::ink, RatePlots::tr("Maximum likelihood")});
    }
    if (scene.current && !scene.current->summary.dataSets.empty()) {
        legend.push_back({Mark::Tick, style::ink, RatePlots::tr("Each data set's mean")});
    }
    if (scene.previous) {
        legend.push_back({Mark::Line, style::translucent(style::softInk, faintness),
                          RatePlots::tr("Previous run")});
    }
    for (const Overlay& overlay : scene.overlays) {
        legend.push_back({Mark::Line, overlay.colour, overlay.name});
    }
    return legend;
}

QString captionOf(const PosteriorSummary& summary, QStringList remarks) {
    using enum Quantity;
    remarks.prepend(
        RatePlots::tr("Posterior densities from %Ln draw(s). Bars span the central 95% "
                      "credibility intervals. Rates are per lineage and unit of the tree's time.",
                      nullptr, static_cast<int>(summary.drawCount)));
    return QStringLiteral("%1\n%2\n\n%3")
        .arg(Labels::comparison(R1, R0, summary.probabilityR1AboveR0, summary),
             Labels::comparison(Q10, Q01, summary.probabilityQ10AboveQ01, summary),
             remarks.join(u' '));
}

} // namespace

PlotSheet posteriorSheet(const PosteriorScene& scene) {
    if (!scene.current && !scene.previous && scene.overlays.empty()) {
        return {};
    }
    PlotSheet sheet;
    for (const RatePanel& panel : RatePlots::panels()) {
        sheet.plots.push_back(PanelPlot(panel, scene).build());
    }
    sheet.legend = legendOf(scene);
    if (scene.current) {
        sheet.caption = captionOf(scene.current->summary, scene.remarks);
    }
    return sheet;
}

bool isHardlyInformed(Quantity quantity, const PosteriorSummary& summary,
                      const RatePriors& priors) {
    const std::optional<Prior> prior = priorOf(quantity, priors);
    return prior && hardlyInformed(summary[quantity], *prior);
}

} // namespace cladewise

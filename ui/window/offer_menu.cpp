#include "ui/window/offer_menu.h"

#include "ui/widgets/parts.h"

#include <algorithm>
#include <functional>
#include <ranges>

namespace cladewise {

OfferMenu::OfferMenu(Exporter& figures, DataExporter& files, FileDialogs& dialogs,
                     std::function<ExportOffers()> offers)
    : QMenu(tr("&Export")), figures_(figures), files_(files), dialogs_(dialogs),
      offers_(std::move(offers)) {
    setIcon(themeIcon(QStringLiteral("export")));
    connect(this, &QMenu::aboutToShow, this, &OfferMenu::fill);
}

void OfferMenu::fill() {
    clear();
    const ExportOffers offers = offers_();
    for (const bool areFigures : {true, false}) {
        const auto isOfKind = [=](const ExportOffer& offer) {
            return static_cast<bool>(offer.figure) == areFigures;
        };
        if (std::ranges::any_of(offers, isOfKind)) {
            addHeading(*this, areFigures ? tr("Figures") : tr("Tables and trees"));
        }
        for (const ExportOffer& offer : offers | std::views::filter(isOfKind)) {
            addAction(tr("%1…").arg(offer.title), this, [=, this] { take(offer); });
        }
    }
    if (offers.empty()) {
        addAction(tr("There are no results yet"))->setEnabled(false);
    }
}

void OfferMenu::take(const ExportOffer& offer) {
    dialogs_.chooseTarget(tr("Export: %1").arg(offer.title), offer.name,
                          offer.figure ? FileDialogs::figureFilters() : offer.filters,
                          [=, this](const QString& path) {
                              offer.figure ? figures_.exportFigure(offer.figure, path)
                                           : files_.exportTo(offer.contents, path);
                          });
}

} // namespace cladewise

#pragma once

#include "ui/document/data_exporter.h"
#include "ui/panels/export_offer.h"
#include "ui/window/file_dialogs.h"

#include <QMenu>

namespace cladewise {

/// Lists what a workspace can export at the moment, and does it.
class OfferMenu : public QMenu {
    Q_OBJECT

public:
    OfferMenu(Exporter& figures, DataExporter& files, FileDialogs& dialogs,
              std::function<ExportOffers()> offers);

private:
    void fill();
    void take(const ExportOffer& offer);

    Exporter& figures_;
    DataExporter& files_;
    FileDialogs& dialogs_;
    std::function<ExportOffers()> offers_;
};

} // namespace cladewise

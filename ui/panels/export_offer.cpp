#include "ui/panels/export_offer.h"

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(cladewise::ExportOffer)
};

} // namespace

QStringList tableFilters() {
    return {Text::tr("CSV (*.csv)"), Text::tr("Text with tabs (*.tsv)")};
}

QStringList treeFilters() {
    return {Text::tr("Newick (*.nwk)"), Text::tr("NEXUS (*.nex)")};
}

} // namespace cladewise

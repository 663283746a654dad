#include "app/figure_request.h"

namespace cladewise {

Option addFigureOption(const Options& options, QString& suffix, const QString& help) {
    const QStringList suffixes{QStringLiteral("pdf"), QStringLiteral("svg"), QStringLiteral("png")};
    return options.choice(
        "--figures", suffixes,
        [&suffix, suffixes](std::size_t index) {
            suffix = suffixes[static_cast<qsizetype>(index)];
        },
        help);
}

} // namespace cladewise

#pragma once

#include "core/analysis/figure_settings.h"
#include "ui/figures/figure.h"

#include <functional>

namespace cladewise {

/// Something that a page of a workspace can write to a file. The functions are called off the GUI
/// thread, so they hold copies of what they need.
struct ExportOffer {
    QString title;
    QString name; ///< Of the file, without a suffix.
    std::function<Figure(const FigureFormat&)> figure{};
    /// Otherwise the file's contents, given its path.
    std::function<QByteArray(const QString& path)> contents{};
    QStringList filters{}; ///< For `contents`.
};

using ExportOffers = std::vector<ExportOffer>;

QStringList tableFilters();
QStringList treeFilters();

} // namespace cladewise

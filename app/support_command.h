#pragma once

#include "app/figure_request.h"
#include "core/analysis/support/support_results.h"

namespace cladewise {

using SupportDrawer =
    std::function<void(const SupportResults&, const QStringList& outgroup, const FigureRequest&)>;

/// The command, for the program that can draw.
std::shared_ptr<Command> supportCommand(const SupportDrawer& draw);

} // namespace cladewise

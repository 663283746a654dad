#pragma once

#include "app/power_command.h"
#include "app/support_command.h"

// Both throw FileError.
namespace cladewise {

void drawSupport(const SupportResults& results, const QStringList& outgroup,
                 const FigureRequest& request);
void drawPower(const PowerResults& results, const FigureRequest& request);

} // namespace cladewise

#pragma once

#include "core/likelihood/convention.h"

#include <QString>

namespace cladewise {

/// Programs differ in these choices, so every result states them.
QString describe(const Convention& convention);

} // namespace cladewise

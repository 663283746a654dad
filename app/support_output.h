#pragma once

#include "core/analysis/support/support_link.h"

#include <QJsonObject>

namespace cladewise {

QJsonObject toJson(const SupportResults& results);
/// The clades that some measure supports.
void printSupport(const SupportResults& results, const QStringList& outgroup);

QJsonObject toJson(const CollapsePlan& plan, const Tree& tree);
void printPlan(const CollapsePlan& plan, const Tree& tree);

} // namespace cladewise

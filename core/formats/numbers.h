#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace cladewise {

/// A finite number that fills `text`, written with a decimal point whatever the user's locale.
std::optional<double> parseNumber(std::string_view text);

/// A number in a table's cell, with a decimal point or a decimal comma.
std::optional<double> numberInCell(QString cell);

/// Whether `mark` could be separating thousands in `cell`, as in 1,234.
bool couldGroupThousands(const QString& cell, QChar mark);

} // namespace cladewise

#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace cladewise {

/// A finite number that fills `text`, written with a decimal point whatever the user's locale.
std::optional<double> parseNumber(std::string_view text);

/// A number in a table's cell, with a decimal point or a decimal comma.
std::optional<double> numberInCell(QString cell);

/// A number with `decimalMark` before its decimals, if it has any. Its thousands may be set apart
/// by the other mark, by spaces or by apostrophes.
std::optional<double> numberWithDecimalMark(const QString& cell, QChar decimalMark);

} // namespace cladewise

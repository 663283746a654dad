#include "core/formats/numbers.h"

#include <QStringList>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace cladewise {

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number)) {
        return std::nullopt;
    }
    return number;
}

std::optional<double> numberInCell(QString cell) {
    constexpr char16_t minusSign = u'\u2212';
    return parseNumber(cell.replace(u',', u'.').replace(minusSign, u'-').toStdString());
}

bool couldGroupThousands(const QString& cell, QChar mark) {
    if (!cell.contains(mark)) {
        return false;
    }
    const QStringList groups = cell.mid(cell.startsWith(u'-') ? 1 : 0).split(mark);
    const auto isFullGroup = [](const QString& group) {
        return group.size() == 3 && std::ranges::all_of(group, [](QChar c) { return c.isDigit(); });
    };
    return !groups.front().startsWith(u'0') && !groups.front().isEmpty() &&
           isFullGroup(groups.front().rightJustified(3, u'0')) &&
           std::all_of(groups.begin() + 1, groups.end(), isFullGroup);
}

} // namespace cladewise

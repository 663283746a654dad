#include "core/formats/numbers.h"

#include <QRegularExpression>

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

std::optional<double> numberWithDecimalMark(const QString& cell, QChar decimalMark) {
    static const QRegularExpression groupedThousands(
        QStringLiteral(R"(^[-+−]?[1-9]\d{0,2}([.,'’\h])\d{3}(\1\d{3})*(?=$|[.,]))"));
    QString digits = cell;
    if (const auto match = groupedThousands.match(cell);
        match.hasMatch() && match.captured(1) != decimalMark) {
        digits = match.captured().remove(match.captured(1)) + cell.mid(match.capturedEnd());
    }
    return digits.contains(decimalMark == u'.' ? u',' : u'.') ? std::nullopt : numberInCell(digits);
}

} // namespace cladewise

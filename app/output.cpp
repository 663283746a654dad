#include "app/output.h"

#include "core/analysis/convention_text.h"

#include <QJsonDocument>

#include <algorithm>
#include <cmath>
#include <iostream>

namespace cladewise {

void printLine(const QString& line) {
    std::cout << line.toStdString() << '\n';
}

void printColumns(const QList<QStringList>& rows) {
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    constexpr qsizetype gap = 3;
    for (const QStringList& row : rows) {
        QString line = row.front().leftJustified(widths.front());
        for (qsizetype column = 1; column < row.size(); ++column) {
            line += row[column].rightJustified(gap + widths[column]);
        }
        printLine(line);
    }
}

void printTable(const OutputTable& table) {
    QList<QStringList> rows{table.headings};
    for (const std::vector<OutputCell>& row : table.rows) {
        QStringList& texts = rows.emplace_back();
        for (const OutputCell& cell : row) {
            const auto* number = std::get_if<double>(&cell);
            texts << (number == nullptr           ? std::get<QString>(cell)
                      : std::isnan(*number)       ? QStringLiteral("-")
                      : std::abs(*number) >= 1000 ? QString::number(*number, 'f', 0)
                                                  : QString::number(*number, 'g', 4));
        }
    }
    printColumns(rows);
}

QJsonArray toJson(const OutputTable& table) {
    QJsonArray objects;
    for (const std::vector<OutputCell>& row : table.rows) {
        QJsonObject object;
        for (const OutputCell& cell : row) {
            object.insert(table.headings[object.size()],
                          std::visit([](const auto& value) { return QJsonValue(value); }, cell));
        }
        objects << object;
    }
    return objects;
}

void printMessage(const QString& message) {
    std::cerr << message.toStdString() << '\n';
}

void printJson(QJsonObject result, const Convention& convention) {
    result[u"convention"] = describe(convention);
    printJson(std::move(result));
}

void printJson(QJsonObject result) {
    result[u"version"] = QStringLiteral(CLADEWISE_VERSION);
    std::cout << QJsonDocument(result).toJson().toStdString();
}

} // namespace cladewise

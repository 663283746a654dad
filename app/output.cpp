#include "app/output.h"

#include "core/analysis/convention_text.h"

#include <QJsonDocument>

#include <iostream>

namespace cladewise {

void printLine(const QString& line) {
    std::cout << line.toStdString() << '\n';
}

void printMessage(const QString& message) {
    std::cerr << message.toStdString() << '\n';
}

void printJson(QJsonObject result, const Convention& convention) {
    result[u"convention"] = describe(convention);
    result[u"version"] = QStringLiteral(CLADEWISE_VERSION);
    std::cout << QJsonDocument(result).toJson().toStdString();
}

} // namespace cladewise

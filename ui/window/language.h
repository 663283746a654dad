#pragma once

#include <QLocale>

#include <optional>

namespace cladewise {

/// English, and those into which the program is translated.
QList<QLocale::Language> availableLanguages();

/// In that language: "Deutsch".
QString nameOf(QLocale::Language language);

/// For the text that is made from now on. Without a language, the system's is used. Numbers follow
/// the system's region in any case.
void installLanguage(std::optional<QLocale::Language> language);

} // namespace cladewise

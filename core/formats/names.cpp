#include "core/formats/names.h"

#include <utility>

namespace cladewise {

QString spacedName(QString name) {
    name.replace(u'_', u' ');
    return std::move(name).simplified().normalized(QString::NormalizationForm_C);
}

QString foldedName(const QString& name) {
    return spacedName(name).toCaseFolded();
}

QString genusOf(const QString& name) {
    const QString spaced = spacedName(name);
    return spaced.left(spaced.indexOf(u' '));
}

} // namespace cladewise

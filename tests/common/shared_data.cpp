#include "tests/common/shared_data.h"

#include <QDir>

namespace cladewise::test {

QString sourcePath(const QString& relative) {
    return QDir::cleanPath(QDir(SOURCE_FOLDER).filePath(relative));
}

QString sharedPath(const QString& relative) {
    return sourcePath("../shared/" + relative);
}

} // namespace cladewise::test

#include "core/formats/tree_sample.h"

#include "core/formats/input_limits.h"
#include "core/formats/input_text.h"
#include "core/formats/numbers.h"
#include "core/formats/tree_reader.h"

#include <QRegularExpression>

namespace cladewise {

std::shared_ptr<const TreeSample> sampleFromBytes(const QByteArray& bytes, const QString& path) {
    TreeReader reader(bytes, path);
    TreeSample sample{path, reader.next().value(), 1, bytes};
    while (reader.next()) {
        if (++sample.treeCount > maxTrees) {
            throw FileError(aboutFile(path, pastLimit(Input::tr("trees"), maxTrees)));
        }
    }
    return std::make_shared<const TreeSample>(std::move(sample));
}

std::shared_ptr<const TreeSample> loadSample(const QString& path) {
    return sampleFromBytes(readBytes(path, maxTreeFileBytes), path);
}

std::optional<double> writtenSupport(const std::string& name, const std::string& comments) {
    static const QRegularExpression annotation(QStringLiteral(
        R"((?i)(?:[&,:](?:posterior|prob|pp|pp1|support|bootstrap|label|B)="?|\[)([-+.\de]+)[",:\]])"));
    if (const std::optional<double> label =
            parseNumber(std::string_view(name).substr(name.rfind('/') + 1))) {
        return label;
    }
    return comments.empty()
               ? std::nullopt
               : parseNumber(
                     annotation.match(QString::fromStdString(comments)).captured(1).toStdString());
}

} // namespace cladewise

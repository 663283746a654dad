#include "core/formats/tree_sample.h"

#include "core/formats/input_limits.h"
#include "core/formats/input_text.h"
#include "core/formats/numbers.h"
#include "core/formats/tree_reader.h"

#include <QRegularExpression>

#include <algorithm>

namespace cladewise {
namespace {

/// As MrBayes and PAUP* write them: "[&W 0.25]" or "[&W 1/4]".
std::vector<double> weightsOf(const TreeSample& sample) {
    static const QRegularExpression weight(
        QStringLiteral(R"((?i)\[&W\s+([-+.\de]+)(?:\s*/\s*(\d+))?\s*\])"));
    std::vector<double> weights;
    for (const QRegularExpressionMatch& match :
         weight.globalMatch(sample.bytes.contains("[&") ? textOf(sample.bytes) : QString())) {
        weights.push_back(match.captured(1).toDouble() /
                          std::max(match.captured(2).toDouble(), 1.0));
    }
    if (weights.empty()) {
        weights.resize(sample.treeCount, 1);
    }
    if (weights.size() != sample.treeCount || std::ranges::min(weights) < 0 ||
        std::ranges::max(weights) == 0) {
        throw FileError(
            aboutFile(sample.path,
                      Input::tr("Some trees have a weight, but not every tree has a valid one.")));
    }
    return weights;
}

} // namespace

std::shared_ptr<const TreeSample> sampleFromBytes(const QByteArray& bytes, const QString& path) {
    TreeReader reader(bytes, path);
    TreeSample sample{path, reader.next().value(), 1, bytes};
    while (reader.next()) {
        if (++sample.treeCount > maxTrees) {
            throw FileError(aboutFile(path, pastLimit(Input::tr("trees"), maxTrees)));
        }
    }
    sample.weights = weightsOf(sample);
    for (NodeIndex node = 0; node < sample.first.size() && sample.notes.isEmpty(); ++node) {
        if (const std::optional<QString> note = noteOnLabel(sample.first[node].name);
            note && !isTip(sample.first, node)) {
            sample.notes << aboutFile(path, *note);
        }
    }
    return std::make_shared<const TreeSample>(std::move(sample));
}

std::shared_ptr<const TreeSample> loadSample(const QString& path) {
    return sampleFromBytes(readBytes(path, maxTreeFileBytes), path);
}

std::optional<double> writtenSupport(const std::string& name, const std::string& comments) {
    static const QRegularExpression annotation(QStringLiteral(
        R"((?i)(?:[&,:;\[](?:posterior|prob|pp|pp1|support|bootstrap|label|B)="?|\[)(?:[\d.]+/)*([-+.\de]+)[",:;\]])"));
    if (const std::optional<double> label =
            parseNumber(std::string_view(name).substr(name.rfind('/') + 1))) {
        return label;
    }
    if (name.empty() && comments.empty()) {
        return std::nullopt;
    }
    return parseNumber(
        annotation.match(QString::fromStdString(name + comments)).captured(1).toStdString());
}

std::optional<QString> noteOnLabel(const std::string& name) {
    if (name.find('/') == std::string::npos || !writtenSupport(name, {})) {
        return std::nullopt;
    }
    return Input::tr("Labels such as “%1” hold several values, of which the last is used.")
        .arg(QString::fromStdString(name));
}

} // namespace cladewise

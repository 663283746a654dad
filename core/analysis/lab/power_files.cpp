#include "core/analysis/lab/power_files.h"

#include "core/analysis/lab/experiment.h"
#include "core/analysis/project_fields/fields.h"
#include "core/formats/input_text.h"
#include "core/formats/output_file.h"
#include "core/formats/project_envelope.h"

#include <QDir>
#include <QJsonDocument>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(PowerStudy)
};

void partFile(JsonArchive& archive, PowerResults& results) {
    int format = archive.isReading() ? 0 : 1;
    archive("cladewise_power", format, Within{1, 1});
    archive.require(format == 1);
    fields::powerResults(archive, results);
}

PowerResults readPart(const QString& path) {
    PowerResults part;
    try {
        JsonArchive::read(QJsonDocument::fromJson(readBytes(path, maxProjectBytes)).object(), part,
                          partFile);
    } catch (const FieldError&) {
        throw FileError(aboutFile(
            path,
            Text::tr(
                "This part of a power study is damaged, or from a newer version of Cladewise.")));
    }
    return part;
}

} // namespace

OutputTable powerTable(const PowerResults& results) {
    OutputTable table{
        QStringLiteral("rates method level trees not_converged tip_share detected").split(u' ')};
    for (std::size_t quantity = 0; quantity < summarisedCount; ++quantity) {
        const QString name = quantityName(static_cast<Quantity>(quantity));
        table.headings << name << name + QStringLiteral("_q025") << name + QStringLiteral("_q975");
    }
    for (std::size_t rateSet = 0; rateSet < results.request.rateSets.size(); ++rateSet) {
        for (const Knowledge method : {Knowledge::Skeletal, Knowledge::Unresolved}) {
            for (const PowerPoint& point : powerCurve(results, rateSet, method)) {
                std::vector<OutputCell> row{static_cast<double>(rateSet + 1),
                                            keywordOf(method),
                                            point.level,
                                            static_cast<double>(point.treeCount),
                                            static_cast<double>(point.unconverged),
                                            point.tipShare,
                                            point.detected};
                for (const auto& [mean, lower, upper] : point.estimates) {
                    row.insert(row.end(), {mean, lower, upper});
                }
                table.rows.push_back(std::move(row));
            }
        }
    }
    return table;
}

void writePowerPart(const QString& folder, Part part, const PowerResults& results) {
    PowerResults written = results;
    replaceFile(QDir(folder).filePath(
                    QStringLiteral("part-%1-of-%2.json").arg(part.index + 1).arg(part.count)),
                QJsonDocument(JsonArchive::write(written, partFile).toObject())
                    .toJson(QJsonDocument::Compact));
}

std::optional<PowerResults> readPowerParts(const QString& folder) {
    std::optional<PowerResults> all;
    for (const QFileInfo& file :
         QDir(folder).entryInfoList({QStringLiteral("part-*-of-*.json")}, QDir::Files)) {
        PowerResults part = readPart(file.filePath());
        if (all && all->request != part.request) {
            throw FileError(
                aboutFile(file.filePath(),
                          Text::tr("This part has other settings than the rest of its folder.")));
        }
        if (all) {
            part.outcomes.merge(all->outcomes);
        }
        all = std::move(part);
    }
    return all;
}

} // namespace cladewise

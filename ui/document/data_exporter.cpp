#include "ui/document/data_exporter.h"

#include "core/analysis/ancestor_export.h"
#include "core/analysis/data_export.h"
#include "core/analysis/state_naming.h"
#include "core/analysis/trace_logs.h"
#include "core/formats/output_file.h"
#include "ui/document/run_text.h"
#include "ui/figures/table_output.h"

#include <QDir>

#include <algorithm>

namespace cladewise {

DataExporter::DataExporter(const Document& document, const Results& results)
    : document_(document), results_(results) {
    connect(&writer_, &Worker::failed, this, &DataExporter::failed);
}

bool DataExporter::canExport(DataKind kind) const {
    if (kind == DataKind::Draws) {
        return report().record != nullptr;
    }
    if (kind == DataKind::Ancestors) {
        return results_.prober().ancestors().has_value();
    }
    const std::shared_ptr<const PreparedStudy>& study = document_.prepared();
    if (!study || kind == DataKind::Tree) {
        return study != nullptr;
    }
    const DataSet& data = study->data;
    const auto isClade = [&](NodeIndex tip) { return data.compositions[tip].isClade(); };
    return study->problems.empty() &&
           (kind == DataKind::States ? hasStateTable(data)
                                     : std::ranges::any_of(data.tree.tips(), isClade));
}

bool DataExporter::canExport(TableKind kind) const {
    const bool needsRun = kind != TableKind::Estimates && kind != TableKind::Models;
    return (!needsRun || report().record) && !results_.table(kind).rows.empty();
}

QString DataExporter::usualName(DataKind kind) {
    const std::array names{tr("edited"), tr("states"), tr("clades"), tr("draws"), tr("ancestors")};
    return names.at(static_cast<std::size_t>(kind));
}

QString DataExporter::usualName(TableKind kind) {
    const std::array names{tr("summary"),   tr("spread"),
                           tr("data-sets"), tr("model-probabilities"),
                           tr("estimates"), tr("models")};
    return names.at(static_cast<std::size_t>(kind));
}

void DataExporter::exportTo(DataKind kind, const QString& path) {
    if (!canExport(kind)) {
        return;
    }
    write(path, [kind, path, study = document_.study(), run = report().record,
                 tree = results_.prober().ancestors()] {
        if (kind == DataKind::Ancestors) {
            replaceFile(path, ancestorBytes(tree->study->data, *tree->ancestors, path));
            return QString();
        }
        if (kind == DataKind::Draws) {
            replaceFile(path, tableBytes(drawTable(*run), path));
            return QString();
        }
        if (kind == DataKind::Tree) {
            const EditedTrees edited = editedTrees(study);
            replaceFile(path, treeBytes(edited.trees, treeFormatOf(path)));
            return edited.caveat;
        }
        const DataSet data = prepare(study).data;
        replaceFile(
            path, tableBytes(kind == DataKind::States ? stateTable(data) : cladeTable(data), path));
        return QString();
    });
}

void DataExporter::exportTo(TableKind kind, const QString& path) {
    if (canExport(kind)) {
        exportTo(std::bind_front(tableBytes, outputOf(results_.table(kind))), path);
    }
}

void DataExporter::exportTo(const std::function<QByteArray(const QString&)>& contents,
                            const QString& path) {
    write(path, [=] {
        replaceFile(path, contents(path));
        return QString();
    });
}

void DataExporter::exportLogs(const QString& folder) {
    if (canExport(DataKind::Draws)) {
        RunRecord run = *report().record;
        run.stateNames = stateNamesOf(run, document_.study());
        write(folder, [folder, run] {
            const QString earlier = clearRunFolder(folder);
            writeTraceLogs(folder, run.result->chains, RunText::whole(run));
            return earlier.isEmpty() ? QString()
                                     : tr("The logs that were there have moved to %1.")
                                           .arg(QDir::toNativeSeparators(earlier));
        });
    }
}

void DataExporter::write(const QString& path, const std::function<QString()>& writing) {
    writer_.run([this, path, writing]() -> Worker::Sequel {
        return [this, path, caveat = writing()] { emit written(path, caveat); };
    });
}

} // namespace cladewise

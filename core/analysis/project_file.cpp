#include "core/analysis/project_file.h"

#include "core/analysis/lab/power.h"
#include "core/analysis/project_fields/fields.h"
#include "core/analysis/support/support_results.h"
#include "core/formats/input_text.h"
#include "core/formats/output_file.h"
#include "core/formats/project_envelope.h"

#include <functional>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(ProjectFile)
};

void project(fields::DataFiles& files, JsonArchive& archive, Project& project) {
    archive("study", project.study, std::bind_front(fields::study, std::ref(files)));
    archive("mcmc", project.options, fields::mcmcOptions);
    archive("surface", project.surface,
            std::bind_front(fields::surfaceOptions, project.options.model));
    archive("tree_display", project.treeDisplay, fields::treeDisplay);
    archive("figures", project.figures, fields::figures);
    archive("follows_edits", project.followsEdits);
    archive("shows_priors", project.showsPriors);
    archive("compare_hidden_models", project.comparesHiddenModels);
    archive("support", project.support, std::bind_front(fields::supportSettings, std::ref(files)));
    archive("lab", project.lab, fields::labSettings);
}

// GCC 12 wrongly finds an uninitialised read where an empty optional within an optional is moved.
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
/// The codec of a shared result that may be absent.
template <class Value, class Codec>
auto shared(Codec codec) {
    return [codec](JsonArchive& archive, std::shared_ptr<const Value>& pointer) {
        std::optional<Value> value = pointer ? std::optional(*pointer) : std::nullopt;
        archive.transfer(value, [&](JsonArchive& inner, Value& present) { codec(inner, present); });
        if (archive.isReading() && value) {
            pointer = std::make_shared<const Value>(std::move(*value));
        }
    };
}
#pragma GCC diagnostic pop

void wholeFile(JsonArchive& archive, ProjectFile& contents) {
    fields::DataFiles files;
    SharedList<RunRecord> runs;
    // Each part refers to those before it, which in writing are known only afterwards.
    std::array<std::function<void()>, 3> parts{
        [&] { archive("files", files, fields::dataFiles); },
        [&] { archive("runs", runs.items, std::bind_front(fields::run, std::ref(files))); },
        [&] {
            archive("project", contents.project, std::bind_front(project, std::ref(files)));
            archive("last_run", contents.lastRun, runs.reference());
            archive("kept_runs", contents.keptRuns,
                    std::bind_front(fields::keptRun, std::ref(runs)));
            archive("fits", contents.fits, std::bind_front(fields::fits, std::ref(files)));
            archive(
                "support", contents.support,
                shared<SupportResults>(std::bind_front(fields::supportResults, std::ref(files))));
            archive("power", contents.power, shared<PowerResults>(fields::powerResults));
        }};
    if (!archive.isReading()) {
        std::ranges::reverse(parts);
    }
    for (const std::function<void()>& part : parts) {
        part();
    }
}

} // namespace

QByteArray projectBytes(ProjectFile contents, const QString& path) {
    try {
        return sealed(JsonArchive::write(contents, wholeFile).toObject(), path);
    } catch (const FieldError& error) {
        throw FileError(
            aboutFile(path, Text::tr("The project was not saved, since “%1” has no valid value.")
                                .arg(QString::fromUtf8(error.what()))));
    }
}

ProjectFile parseProject(const QByteArray& bytes, const QString& path) {
    const QJsonObject json = unsealed(bytes, path);
    ProjectFile contents;
    try {
        JsonArchive::read(json, contents, wholeFile);
    } catch (const FieldError& error) {
        throw FileError(aboutFile(
            path, Text::tr("This project is damaged, or from a newer version of Cladewise: “%1” is "
                           "unknown or has no valid value. The file has not been changed.")
                      .arg(QString::fromUtf8(error.what()))));
    } catch (const FileError& error) {
        throw damagedProject(path,
                             Text::tr("a file in it cannot be read (%1)").arg(error.message()));
    }
    return contents;
}

void saveProject(const QString& path, const ProjectFile& contents) {
    replaceFile(path, projectBytes(contents, path));
}

ProjectFile loadProject(const QString& path) {
    return parseProject(readProjectBytes(path), path);
}

} // namespace cladewise

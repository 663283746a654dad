#include "core/analysis/checkpoint.h"

#include "core/analysis/trace_logs.h"
#include "core/formats/file_error.h"
#include "core/formats/output_file.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDataStream>
#include <QFile>

#include <sstream>
#include <type_traits>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Checkpoint)
};

/// Raise the format with any change to the fields, or to the points that warm-up tries given their
/// likelihoods, and go on reading the earlier ones.
constexpr QByteArrayView firstLine = "Cladewise checkpoint, format 2\n";
constexpr QByteArrayView firstLineOfFormat1 = "Cladewise 0.1.0 checkpoint, format 1\n";

/// Format 1 is for BiSSE alone, and its warm-up tried other points. The chains carry on under a
/// newly fitted proposal, which keeps them exact.
void migrateFormat1(Checkpoint& checkpoint) {
    for (ChainGroup::Snapshot& group : checkpoint.state.groups) {
        group.fitLogLikelihoods.clear();
    }
}

QByteArray sha256(QByteArrayView bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

/// Writes values or reads them back, so that each type lists its fields only once.
class Archive {
public:
    Archive(QByteArray& bytes, QIODevice::OpenModeFlag mode, bool hasModel = true)
        : stream_(&bytes, mode), reading_(mode == QIODevice::ReadOnly), hasModel_(hasModel) {
        stream_.setVersion(QDataStream::Qt_6_0);
    }

    template <class... Values>
    void operator()(Values&... values) {
        (transfer(values), ...);
    }

private:
    template <class Value>
    void transfer(Value& value) {
        if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            auto wide = static_cast<quint64>(value);
            stream(wide);
            value = static_cast<Value>(wide);
        } else {
            stream(value);
        }
    }

    template <class Value>
    void stream(Value& value) {
        reading_ ? stream_ >> value : stream_ << value;
    }

    template <class Value, std::size_t Size>
    void transfer(std::array<Value, Size>& values) {
        for (Value& value : values) {
            transfer(value);
        }
    }

    template <class Value>
    void transfer(std::vector<Value>& values) {
        std::size_t size = values.size();
        transfer(size);
        values.resize(size);
        for (Value& value : values) {
            transfer(value);
        }
    }

    template <class Value>
    void transfer(std::optional<Value>& optional) {
        bool isSet = optional.has_value();
        Value value = optional.value_or(Value());
        (*this)(isSet, value);
        optional = isSet ? std::optional(value) : std::nullopt;
    }

    void transfer(std::optional<Prior>& prior) {
        PriorKind kind = prior ? prior->kind() : PriorKind();
        Prior::Parameters parameters = prior ? prior->parameters() : Prior::Parameters();
        (*this)(kind, parameters);
        prior.emplace(kind, parameters);
    }

    void transfer(RandomEngine& random) {
        std::ostringstream written;
        written << random;
        QByteArray text = QByteArray::fromStdString(written.str());
        stream(text);
        if (reading_) {
            std::istringstream(text.toStdString()) >> random;
        }
    }

    void transfer(Constraints& constraints, std::size_t parameterCount) {
        for (std::size_t rate = 0; rate < parameterCount; ++rate) {
            std::size_t leader = constraints.leader(rate);
            std::optional<double> value = constraints.fixedValue(rate);
            (*this)(leader, value);
            value ? constraints.fix(rate, *value) : constraints.tie(leader, rate);
        }
    }

    void transfer(McmcOptions& options) {
        auto& [sampling, root, rootWeights, conditionOnSurvival] = options.convention;
        (*this)(sampling, root, rootWeights, conditionOnSurvival);
        if (hasModel_) {
            transfer(options.model);
        }
        for (std::size_t rate = 0; rate < options.parameterCount(); ++rate) {
            transfer(options.priors[rate]);
        }
        transfer(options.constraints, options.parameterCount());
        (*this)(options.sampler, options.chains, options.targetEss, options.steps, options.seed);
    }

    void transfer(ChainGroup::Chain& chain) {
        (*this)(chain.random, chain.state.point, chain.state.logLikelihood, chain.state.logPrior,
                chain.tuning.widths, chain.tuning.steps);
    }

    void transfer(ChainGroup::Snapshot& group) { (*this)(group.fitLogLikelihoods, group.chains); }

    void transfer(Checkpoint& checkpoint) {
        auto& [options, dataDigest, dataSetNames, comments] = checkpoint.plan;
        auto& [part, groups, warmUpSteps, keptSteps, nextCheck, finished] = checkpoint.state;
        (*this)(options, dataDigest, dataSetNames, comments, part.index, part.count, groups,
                warmUpSteps, keptSteps, nextCheck, finished);
    }

    QDataStream stream_;
    bool reading_;
    bool hasModel_;
};

} // namespace

QStringList RunPlan::commentsOn(std::size_t chain) const {
    if (dataSetNames.size() == 1) {
        return comments;
    }
    const QString& name = dataSetNames[static_cast<qsizetype>(chain / options.chains)];
    return comments + QStringList(Text::tr("This chain is for %1.").arg(name));
}

void RunPlan::requireSameAs(const RunPlan& recorded, const QString& folder) const {
    McmcOptions settings = options;
    settings.threads = recorded.options.threads;
    if (dataDigest != recorded.dataDigest || settings != recorded.options) {
        const QString message =
            dataDigest != recorded.dataDigest
                ? Text::tr("The run in %1 has other data. It began as:\n%2")
                : Text::tr("The run in %1 has other settings. It began as:\n%2");
        throw FileError(message.arg(folder, recorded.comments.join(u'\n')));
    }
}

QByteArray digestOf(std::span<const DataSet> dataSets) {
    QByteArray bytes;
    Archive write(bytes, QIODevice::WriteOnly);
    for (const DataSet& data : dataSets) {
        for (const NodeIndex node : data.tree.nodes()) {
            NodeIndex parent = data.tree.parent(node);
            double age = data.tree.age(node);
            auto [richness, known, richnessSpread] = data.compositions[node];
            write(parent, age, richness, known, richnessSpread);
        }
    }
    return sha256(bytes);
}

void writeCheckpoint(const QString& folder, Checkpoint checkpoint) {
    QByteArray fields;
    Archive(fields, QIODevice::WriteOnly)(checkpoint);
    replaceFile(checkpointPath(folder), firstLine.toByteArray() + sha256(fields) + fields);
}

std::optional<Checkpoint> readCheckpoint(const QString& folder) {
    QFile file(checkpointPath(folder));
    if (!file.exists()) {
        return std::nullopt;
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw FileError(Text::tr("%1 cannot be read: %2").arg(file.fileName(), file.errorString()));
    }
    constexpr qint64 longestLine = 100;
    const QByteArray format = file.readLine(longestLine);
    if (format != firstLine && format != firstLineOfFormat1) {
        throw FileError(Text::tr("%1 is not a checkpoint, or is from a newer version of Cladewise.")
                            .arg(file.fileName()));
    }
    const QByteArray checksum =
        file.read(QCryptographicHash::hashLength(QCryptographicHash::Sha256));
    QByteArray fields = file.readAll();
    if (sha256(fields) != checksum) {
        throw FileError(Text::tr("%1 is damaged.").arg(file.fileName()));
    }
    Checkpoint checkpoint;
    Archive(fields, QIODevice::ReadOnly, format != firstLineOfFormat1)(checkpoint);
    if (format == firstLineOfFormat1) {
        migrateFormat1(checkpoint);
    }
    return checkpoint;
}

} // namespace cladewise

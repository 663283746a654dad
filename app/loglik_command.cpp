#include "app/commands.h"
#include "app/option_values.h"
#include "app/output.h"
#include "core/analysis/checked_likelihood.h"
#include "core/analysis/convention_text.h"
#include "core/analysis/rate_table.h"
#include "core/analysis/thread_pool.h"

#include <QJsonArray>

#include <algorithm>

namespace cladewise {

ExitStatus run(const LoglikCommand& command) {
    const CommonOptions& common = command.common;
    const PreparedStudy study = loadData(common.data);
    const bool fromFile = !command.ratesFile.empty();
    const std::vector<std::vector<double>> points =
        fromFile ? readRateTable(*loadTable(QString::fromStdString(command.ratesFile)),
                                 Model(common.model))
                 : std::vector(1, command.rates);

    const ThreadPool workers(common.threads);
    const CheckedLikelihood likelihood(study.data, common.convention, common.model, workers);
    std::vector<double> values(points.size());
    workers.forEach(points.size(),
                    [&](std::size_t index) { values[index] = likelihood(points[index]); });
    if (std::ranges::min(values) == logZero) {
        printMessage(CommandLine::tr("Where the data are impossible at the rates given, ln L is "
                                     "minus infinity, which is null in JSON."));
    }

    if (common.json) {
        QJsonArray array;
        std::ranges::for_each(values, [&](double value) { array << value; });
        printJson({{QStringLiteral("loglik"), fromFile ? QJsonValue(array) : array.at(0)}},
                  common.convention);
        return Success;
    }
    printMessage(describe(common.convention));
    printLine(QStringLiteral("loglik"));
    for (const double value : values) {
        printLine(QString::number(value, 'f', 6));
    }
    return Success;
}

} // namespace cladewise

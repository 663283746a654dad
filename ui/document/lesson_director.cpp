#include "ui/document/lesson_director.h"

#include "core/analysis/constraint_text.h"
#include "core/analysis/lab/experiment.h"
#include "core/formats/input_text.h"
#include "core/formats/numbers.h"
#include "core/simulation/birth_death.h"
#include "ui/document/examples.h"

#include <QDir>

#include <algorithm>
#include <functional>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(cladewise::LessonCommands)
};

double numberIn(const QString& text, double lowest, double highest) {
    const std::optional<double> number = numberInCell(text);
    if (!number || *number < lowest || *number > highest) {
        throw ParameterError(
            Text::tr("“%1” is not a number from %2 to %3.").arg(text).arg(lowest).arg(highest));
    }
    return *number;
}

template <class Choices>
auto choiceNamed(const QString& word, const Choices& choices) {
    QStringList keywords;
    for (const auto choice : choices) {
        keywords << QAnyStringView(keywordOf(choice)).toString();
    }
    if (!keywords.contains(word.toLower())) {
        throw ParameterError(Text::tr("“%1” is not one of: %2.").arg(word, keywords.join(u", ")));
    }
    return choices.at(static_cast<std::size_t>(keywords.indexOf(word.toLower())));
}

void setRates(const QString& text, ModelRates& rates) {
    for (const QString& entry : text.split(u',')) {
        rates.parameters[parameterNamed(entry.section(u'=', 0, 0).trimmed(), Model(rates.model))] =
            numberIn(entry.section(u'=', 1), 0, 1e9);
    }
}

using Edit = void (*)(Project&, const QString&);

const std::map<QStringView, Edit>& edits() {
    static const std::map<QStringView, Edit> table{
        {u"model",
         [](Project& project, const QString& text) {
             project.lab.simulation.rates = ModelRates::usual(choiceNamed(text, modelKinds));
         }},
        {u"rates", [](Project& project,
                      const QString& text) { setRates(text, project.lab.simulation.rates); }},
        {u"species",
         [](Project& project, const QString& text) {
             project.lab.simulation.species =
                 static_cast<std::size_t>(numberIn(text, 2, maxSimulatedSpecies));
         }},
        {u"seed",
         [](Project& project, const QString& text) {
             project.lab.simulation.seed =
                 static_cast<std::uint64_t>(numberIn(text, 0, 999'999'999));
         }},
        {u"placed",
         [](Project& project, const QString& text) {
             project.lab.loss.completeness = numberIn(text, KnowledgeLoss::leastCompleteness, 1);
         }},
        {u"unknown",
         [](Project& project, const QString& text) {
             project.lab.loss.hiddenStates = numberIn(text, 0, 1);
         }},
        {u"column",
         [](Project& project, const QString& text) {
             project.study.coding = {};
             project.study.coding.column = text;
         }},
        {u"sampling",
         [](Project& project, const QString& text) {
             project.options.convention.sampling.fill(numberIn(text, 1e-6, 1));
         }},
        {u"constrain",
         [](Project& project, const QString& text) {
             project.options.constraints = parseConstraints(text, Model(project.options.model));
         }},
        {u"prior-mean",
         [](Project& project, const QString& text) {
             project.options.priors = {};
             if (!text.isEmpty()) {
                 std::fill_n(project.options.priors.begin(), project.options.parameterCount(),
                             Prior::exponential(numberIn(text, 1e-12, 1e12)));
             }
         }},
        {u"draw-priors",
         [](Project& project, const QString& /*text*/) { project.showsPriors = true; }},
        {u"cut-off", [](Project& project, const QString& text) {
             project.support.linked = choiceNamed(text.section(u' ', 0, 0), supportMeasures);
             project.support.cutOff = numberIn(text.section(u' ', 1), -1e9, 1e9);
         }}};
    return table;
}

} // namespace

LessonDirector::LessonDirector(Document& document, InputFiles& files, Results& results,
                               std::function<bool(const QString&)> showPage)
    : document_(document), files_(files), results_(results), showPage_(std::move(showPage)) {
    constexpr int pollMilliseconds = 10;
    timer_.setInterval(pollMilliseconds);
    timer_.callOnTimeout(this, &LessonDirector::performNext);
    connect(&reader_, &Worker::failed, this, &LessonDirector::failed);
}

void LessonDirector::perform(const Lesson& lesson, const std::vector<LessonCommand>& commands) {
    for (const LessonCommand& command : commands) {
        waiting_.push_back({command, lesson.path});
    }
    timer_.start();
}

void LessonDirector::abandon() {
    waiting_.clear();
}

bool LessonDirector::isSettled() const {
    return !reader_.isBusy() && !files_.isReading() && document_.isPrepared() &&
           !results_.lab().isBusy() && results_.runner().job().state() == McmcJob::State::Idle;
}

void LessonDirector::performNext() {
    while (!waiting_.empty()) {
        const Order order = waiting_.front();
        // Settings need not wait for a tree that they would replace anyway.
        const bool isOfLab = QStringLiteral("model rates species seed placed unknown")
                                 .split(u' ')
                                 .contains(order.command.verb);
        if (!isOfLab && !isSettled()) {
            return;
        }
        if (order.command.verb == u"analyse" &&
            (results_.lab().update(), results_.lab().isBusy())) {
            return;
        }
        waiting_.pop_front();
        try {
            if (!changeSetting(order.command) && !act(order)) {
                throw ParameterError(
                    tr("“%1” is not a command that lessons have.").arg(order.command.verb));
            }
        } catch (const ParameterError& error) {
            abandon();
            emit failed(aboutLine(order.path, order.command.line, QString::fromUtf8(error.what())));
        }
    }
    timer_.stop();
}

bool LessonDirector::changeSetting(const LessonCommand& command) {
    const auto edit = edits().find(command.verb);
    if (edit != edits().end()) {
        document_.change(tr("Lesson Step"),
                         [&](Project& project) { edit->second(project, command.argument); });
    }
    return edit != edits().end();
}

bool LessonDirector::act(const Order& order) {
    const auto& [line, verb, argument] = order.command;
    if (verb == u"show") {
        if (!showPage_(argument.toLower())) {
            throw ParameterError(tr("There is no page called “%1”.").arg(argument));
        }
    } else if (verb == u"example") {
        reader_.run([this, example = choiceNamed(argument, examples)]() -> Worker::Sequel {
            return [this, opened = exampleProject(example)] {
                document_.change(tr("Lesson Step"), [&](Project& project) { project = opened; });
            };
        });
    } else if (verb == u"open") {
        files_.open(QFileInfo(order.path).dir().filePath(argument));
    } else if (verb == u"analyse") {
        results_.lab().analyse(choiceNamed(argument, kindsOfKnowledge));
    } else if (verb == u"run") {
        results_.runner().start();
    } else if (verb == u"keep") {
        if (results_.canKeepRun()) {
            results_.keepRun();
            results_.keptRuns().rename(results_.keptRuns().all().size() - 1, argument);
        }
    } else if (verb == u"compare") {
        results_.fitter().start(FitTask::Models);
    } else if (verb == u"measure") {
        results_.supporter().start();
    } else {
        return false;
    }
    return true;
}

} // namespace cladewise

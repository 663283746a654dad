#include "app/options.h"

#include "app/option_values.h"

#include <CLI/CLI.hpp>

#include <iostream>
#include <map>
#include <span>

namespace cladewise {
namespace {

constexpr std::size_t maxThreads = 1024;
constexpr std::size_t maxChains = 256;
constexpr std::size_t maxSteps = 10'000'000;
constexpr double maxEss = 1e6;

CLI::Option* described(CLI::Option* option, const char* type, const QString& help) {
    return option->description(help.toStdString())->option_text(type);
}

void addModelOptions(CLI::App& command, CommonOptions& options) {
    const std::string group = CommandLine::tr("Model").toStdString();
    Convention& convention = options.convention;
    described(command.add_option_function<std::string>(
                  "--sampling",
                  [&](const std::string& text) { convention.sampling = parseSampling(text); }),
              "F0,F1",
              CommandLine::tr("The share of species in each state that the tree stands for. One "
                              "value serves both."))
        ->group(group);
    described(command.add_option_function<std::string>(
                  "--root", [&](const std::string& text) { parseRoot(text, convention); }),
              "RULE",
              CommandLine::tr("Weights of the root's states: fitzjohn (the default), flat, "
                              "equilibrium, or P0,P1."))
        ->group(group);
    command
        .add_flag_callback(
            "--no-survival", [&] { convention.conditionOnSurvival = false; },
            CommandLine::tr("Do not condition on both crown lineages surviving.").toStdString())
        ->group(group);
}

CLI::App& addCommand(CLI::App& program, const char* name, const QString& help,
                     CommonOptions& options, const std::map<std::string, ModelKind>& models) {
    CLI::App& command = *program.add_subcommand(name, help.toStdString());
    command.add_flag("--json", options.json,
                     CommandLine::tr("Print one JSON object instead of a table.").toStdString());
    described(command.add_option("--threads", options.threads), "N",
              CommandLine::tr("Default: all cores. Results do not depend on it."))
        ->check(CLI::Range(std::size_t{1}, maxThreads));
    described(command.add_option("--seed", options.seed), "N",
              CommandLine::tr("Makes random results repeatable."));
    addDataOptions(command, options.data);
    QStringList names;
    for (const auto& model : models) {
        names << QString::fromStdString(model.first);
    }
    described(command.add_option_function<std::string>(
                  "--model",
                  [&options, models](const std::string& text) { options.model = models.at(text); }),
              "NAME", CommandLine::tr("One of: %1. Default: bisse.").arg(names.join(u", ")))
        ->transform(CLI::IsMember(models, CLI::ignore_case))
        ->group(CommandLine::tr("Model").toStdString());
    addModelOptions(command, options);
    return command;
}

CLI::App& addLoglik(CLI::App& program, LoglikCommand& options) {
    CLI::App& command = addCommand(
        program, "loglik", CommandLine::tr("The log-likelihood at given rates."), options.common,
        {{"bisse", ModelKind::Bisse},
         {"cid2", ModelKind::Cid2},
         {"hisse", ModelKind::Hisse},
         {"cid4", ModelKind::Cid4}});
    CLI::Option* rates =
        described(command.add_option("--rates"), "NAME=X,...",
                  CommandLine::tr("Every rate of the model: lambda0=0.1,lambda1=0.2,mu0=0.03,..."));
    described(command.add_option("--rates-file", options.ratesFile), "CSV",
              CommandLine::tr("A header of rate names, and one point in each row."))
        ->excludes(rates);
    command.final_callback([&options, rates] {
        if (!rates->empty()) {
            options.rates = parseRates(rates->as<std::string>(), Model(options.common.model));
        } else if (options.ratesFile.empty()) {
            throw UsageError(CommandLine::tr("loglik needs --rates or --rates-file."));
        }
    });
    return command;
}

void addMcmc(CLI::App& program, McmcCommand& options) {
    CLI::App& command =
        addCommand(program, "mcmc", CommandLine::tr("The posterior of BiSSE's rates."),
                   options.common, {{"bisse", ModelKind::Bisse}});
    McmcOptions& sampling = options.sampling;
    CLI::Option* ess = described(
        command.add_option("--ess", sampling.targetEss), "N",
        CommandLine::tr("Run until converged, with N effective draws of every rate. Default: %1.")
            .arg(sampling.targetEss));
    ess->check(CLI::Range(1.0, maxEss));
    described(command.add_option("--steps", sampling.steps), "N",
              CommandLine::tr("Instead, keep N draws from each chain."))
        ->check(CLI::Range(std::size_t{1}, maxSteps))
        ->excludes(ess);
    described(command.add_option("--chains", sampling.chains), "N",
              CommandLine::tr("Default: %1.").arg(sampling.chains))
        ->check(CLI::Range(std::size_t{1}, maxChains));
    described(command.add_option("--sampler"), "NAME", CommandLine::tr("slice, as in the paper."))
        ->check(CLI::IsMember({"slice"}));
    const auto setPriors = [&sampling](const std::string& text) {
        const auto means = parsePriorMeans(text, Model(ModelKind::Bisse));
        for (std::size_t index = 0; index < means.size(); ++index) {
            if (means[index]) {
                sampling.priors[index] = Prior{*means[index]};
            }
        }
    };
    described(command.add_option_function<std::string>("--prior-mean", setPriors), "X|NAME=X,...",
              CommandLine::tr("Mean of the exponential prior, for all rates or for those named. "
                              "Default: 2 ln(species) / root age."));
    described(command.add_option("--out", options.out), "DIR",
              CommandLine::tr("Write each chain's draws there, as logs for Tracer."));
}

} // namespace

std::variant<ExitStatus, LoglikCommand, McmcCommand> parseCommandLine(int argc, char** argv) {
    CLI::App program(
        CommandLine::tr("Does a trait change how fast species arise and die out?").toStdString(),
        "cladewise-cli");
    program.set_version_flag("--version", "Cladewise " CLADEWISE_VERSION);
    program.require_subcommand(1);
    LoglikCommand loglik;
    McmcCommand mcmc;
    const CLI::App& loglikCommand = addLoglik(program, loglik);
    addMcmc(program, mcmc);
    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? Success : WrongUsage;
    } catch (const UsageError& error) {
        std::cerr << error.what() << '\n';
        return WrongUsage;
    }
    if (loglikCommand.parsed()) {
        return loglik;
    }
    for (const char* argument : std::span(argv + 1, argv + argc)) {
        mcmc.arguments << QString::fromUtf8(argument);
    }
    return mcmc;
}

} // namespace cladewise

#pragma once

#include "app/data_options.h"
#include "core/analysis/mcmc.h"
#include "core/likelihood/model.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace cladewise {

enum ExitStatus : std::uint8_t { Success = 0, RefusedInput = 1, WrongUsage = 2 };

/// What every command takes.
struct CommonOptions {
    DataOptions data;
    Convention convention;
    ModelKind model = ModelKind::Bisse;
    bool json = false;
    std::size_t threads = 0;
    std::optional<std::uint64_t> seed;
};

struct LoglikCommand {
    CommonOptions common;
    std::vector<double> rates; ///< In the model's order; empty if there is a file.
    std::string ratesFile;
};

struct McmcCommand {
    CommonOptions common;
    McmcOptions sampling; ///< Without what `common` holds.
    std::string out;
    QStringList arguments; ///< For the logs.
};

/// The command to run, or the status to exit with after help or a usage message.
std::variant<ExitStatus, LoglikCommand, McmcCommand> parseCommandLine(int argc, char** argv);

} // namespace cladewise

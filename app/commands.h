#pragma once

#include "app/command_line.h"

// Each is in a file of its own, with its options.
namespace cladewise {

std::shared_ptr<Command> analyseCommand();
std::shared_ptr<Command> checkCommand();
std::shared_ptr<Command> reportCommand();
std::shared_ptr<Command> ancestorsCommand();
std::shared_ptr<Command> sensitivityCommand();
std::shared_ptr<Command> adequacyCommand();
std::shared_ptr<Command> loglikCommand();
std::shared_ptr<Command> fitCommand();
std::shared_ptr<Command> surfaceCommand();
std::shared_ptr<Command> modelsCommand();
std::shared_ptr<Command> mcmcCommand();
std::shared_ptr<Command> mergeCommand();
std::shared_ptr<Command> plotCommand();
std::shared_ptr<Command> exportCommand();
std::shared_ptr<Command> supportCommand();
std::shared_ptr<Command> simulateCommand();
std::shared_ptr<Command> powerCommand();

} // namespace cladewise

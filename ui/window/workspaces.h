#pragma once

#include "ui/document/data_exporter.h"
#include "ui/window/project_actions.h"
#include "ui/window/workspace.h"

class QMenu;

// The window's three workspaces, each put together from its panels.
namespace cladewise {

/// The parts of a window that workspaces are connected to.
struct WindowParts {
    QWidget& window;
    Document& document;
    InputFiles& files;
    Results& results;
    Exporter& figures;
    DataExporter& data;
    FileDialogs& dialogs;
    ProjectActions& project;
};

Workspace* diversificationWorkspace(const WindowParts& parts, QMenu& exportMenu);
Workspace* supportWorkspace(const WindowParts& parts);
Workspace* labWorkspace(const WindowParts& parts);

} // namespace cladewise

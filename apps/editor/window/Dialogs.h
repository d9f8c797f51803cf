#pragma once

#include "session/Session.h"

namespace tenon::editor
{

// These three give a project's folder, or nothing if they are cancelled.

/// The recent projects, and buttons for the next two.
std::filesystem::path AskForProject();
std::filesystem::path AskToOpenProject(QWidget* parent);
/// It makes the project.
std::filesystem::path AskForNewProject(QWidget* parent);

void EditPreferences(QWidget* parent);

/// Asks for a folder and runs `tenon export`, in a process of its own because that loads the scripts.
void ExportProject(Session& session, QWidget* parent);

} // namespace tenon::editor

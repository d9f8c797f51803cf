#pragma once

#include "HostProcess.h"

#include <QString>
#include <QStringList>

namespace tenon::editor
{

/// The user's own settings, for every project.
struct Preferences
{
    /// With {file} and {line}. Empty for the first well-known one that is installed.
    QString codeEditor;
    int patienceSeconds = 8;
    /// Zero is half of the machine's.
    int memoryMebibytes = 0;
    /// Nothing for what suits the device.
    std::optional<Quality> quality;
    double moveStep = 0.5;
    double turnStep = 15;
    double scaleStep = 0.1;

    static Preferences Load();
    void Save() const;

    protocol::HostLimits GetHostLimits() const;
};

/// The newest first. Those that are gone are left out.
QStringList ListRecentProjects();
void NoteRecentProject(const QString& folder);

/// Opens the user's code editor there. Throws an Error if it cannot be started.
void OpenInCodeEditor(const std::filesystem::path& file, int line);

} // namespace tenon::editor

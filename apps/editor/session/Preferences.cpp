#include "Preferences.h"

#include "common/Widgets.h"

#include <tenon/core/Error.h>

#include <QDesktopServices>
#include <QFileInfo>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <QUrl>

namespace tenon::editor
{
namespace
{

constexpr std::array KnownCodeEditors{
    "code --goto {file}:{line}",        "codium --goto {file}:{line}", "clion --line {line} {file}",
    "qtcreator -client {file}:{line}",  "subl {file}:{line}",          "kate --line {line} {file}",
    "gnome-text-editor +{line} {file}", "gedit +{line} {file}"};

QStringList ChooseCodeEditor()
{
    if (const QString chosen = Preferences::Load().codeEditor.trimmed(); !chosen.isEmpty())
        return QProcess::splitCommand(chosen.contains("{file}") ? chosen : chosen + " {file}");
    for (const char* command : KnownCodeEditors)
        if (QStringList words = QString(command).split(' '); !QStandardPaths::findExecutable(words[0]).isEmpty())
            return words;
    return {};
}

} // namespace

Preferences Preferences::Load()
{
    const QSettings settings;
    Preferences loaded;
    loaded.codeEditor = settings.value("codeEditor").toString();
    loaded.patienceSeconds = std::max(1, settings.value("patienceSeconds", loaded.patienceSeconds).toInt());
    loaded.memoryMebibytes = std::max(0, settings.value("memoryMebibytes").toInt());
    if (const int level = settings.value("quality", -1).toInt(); level >= 0 && level <= static_cast<int>(Quality::High))
        loaded.quality = static_cast<Quality>(level);
    for (const auto& [name, step] :
         {std::pair{"moveStep", &loaded.moveStep}, {"turnStep", &loaded.turnStep}, {"scaleStep", &loaded.scaleStep}})
        *step = std::max(0.001, settings.value(name, *step).toDouble());
    return loaded;
}

void Preferences::Save() const
{
    QSettings settings;
    settings.setValue("codeEditor", codeEditor);
    settings.setValue("patienceSeconds", patienceSeconds);
    settings.setValue("memoryMebibytes", memoryMebibytes);
    settings.setValue("quality", quality ? static_cast<int>(*quality) : -1);
    settings.setValue("moveStep", moveStep);
    settings.setValue("turnStep", turnStep);
    settings.setValue("scaleStep", scaleStep);
}

protocol::HostLimits Preferences::GetHostLimits() const
{
    return {std::chrono::seconds(patienceSeconds), static_cast<std::size_t>(memoryMebibytes) << 20U};
}

QStringList ListRecentProjects()
{
    QStringList folders = QSettings().value("recentProjects").toStringList();
    folders.removeIf([](const QString& folder) { return !QFileInfo::exists(folder + "/project.xml"); });
    return folders;
}

void NoteRecentProject(const QString& folder)
{
    QStringList folders = ListRecentProjects();
    folders.removeAll(folder);
    folders.prepend(folder);
    QSettings().setValue("recentProjects", folders.mid(0, 10));
}

void OpenInCodeEditor(const std::filesystem::path& file, int line)
{
    QStringList words = ChooseCodeEditor();
    words.replaceInStrings("{line}", QString::number(std::max(line, 1))).replaceInStrings("{file}", FromPath(file));
    if (words.empty() ? !QDesktopServices::openUrl(QUrl::fromLocalFile(FromPath(file)))
                      : !QProcess::startDetached(words[0], words.mid(1)))
        throw Error("cannot start a code editor; name one under Edit > Preferences");
}

} // namespace tenon::editor
